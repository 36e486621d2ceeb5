"""Instruments. Each takes a MIDI note and a length in seconds. Notes are cached, so never change one in place."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from .dsp import TAU, Signal, clock, fade, mix, noise, phase, samples
from .materials import modes

Instrument = Callable[[int, float], Signal]

STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def note(name: str) -> int:
    """The MIDI number of a name such as `C4`, `F#5` or `Bb3`."""
    return 12 * (int(name[-1]) + 1) + STEPS[name[0]] + name.count("#") - name.count("b")


def hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def _string(key: int, seconds: float, decay: float, place: float, dullness: float) -> Signal:
    """A string plucked at `place` along its length, and damped after `seconds`."""
    partials = (
        (hertz(key) * n * (1 + 4e-5 * n * n), np.sin(np.pi * n * place) / n**dullness, decay / n**0.8)
        for n in range(1, 13)
    )
    return fade(modes(partials, 0.004)[: samples(seconds + 0.2)], 0.001, 0.2)


@cache
def harp(key: int, seconds: float) -> Signal:
    return _string(key, seconds + 1, 0.6, 0.3, 1.7)


@cache
def lute(key: int, seconds: float) -> Signal:
    return _string(key, seconds, 0.3, 0.18, 1.35)


@cache
def bass(key: int, seconds: float) -> Signal:
    return _string(key, seconds, 0.7, 0.2, 1.4)


@cache
def marimba(key: int, seconds: float) -> Signal:
    pitch = hertz(key)
    return modes([(pitch, 1, 0.16 + 0.1 * seconds), (pitch * 4, 0.2, 0.045), (pitch * 9.2, 0.03, 0.012)], 0.003)


@cache
def chime(key: int, seconds: float) -> Signal:
    partials = ((1, 0.8, 1), (1.003, 0.2, 1), (2, 0.22, 0.6), (3.01, 0.08, 0.35), (4.2, 0.04, 0.15))
    return modes(((hertz(key) * ratio, gain, seconds * life / 3) for ratio, gain, life in partials), 0.004)


def _blown(key: int, seconds: float, harmonics: Sequence[float], attack: float, vibrato: float) -> Signal:
    """A held note, whose overtones come in after it and go before it."""
    time = clock(seconds + 0.1)
    turn = phase(hertz(key) * (1 + vibrato * np.minimum(time / 0.6, 1) * np.sin(TAU * 4.8 * time)))
    swell = fade(0.75 + 0.25 * np.exp(-time / 0.5), attack, 0.18)
    return mix(*((0, gain, np.sin(n * turn) * swell ** (1 + n / 4)) for n, gain in enumerate(harmonics, 1)))


@cache
def flute(key: int, seconds: float) -> Signal:
    breath = noise(np.random.default_rng(key), seconds + 0.1, hertz(key), 2600)
    tone = _blown(key, seconds, (1, 0.25, 0.12, 0.03), 0.07, 0.004)
    return mix((0, 0.7, tone), (0, 0.012, fade(breath, 0.04, 0.2)))


@cache
def horn(key: int, seconds: float) -> Signal:
    return 0.55 * _blown(key, seconds, (1, 0.75, 0.5, 0.3, 0.16, 0.08, 0.04), 0.045, 0.002)


@cache
def strings(key: int, seconds: float) -> Signal:
    """A soft pad of three players, a little out of tune with each other."""
    time = clock(seconds + 0.6)
    out = np.zeros(len(time))
    for tuning, gain in ((0.997, 0.15), (1, 0.5), (1.0035, 0.15)):
        for n in range(1, 7):
            out += gain / n**1.5 * np.sin(TAU * hertz(key) * tuning * n * time + 700 * tuning * n)
    return fade(out, 0.5, 0.8)


def run(instrument: Instrument, names: str, gap: float, seconds: float) -> Signal:
    """Notes one after another, `gap` seconds apart. With no gap they are a chord."""
    return mix(*((place * gap, 1, instrument(note(name), seconds)) for place, name in enumerate(names.split())))
