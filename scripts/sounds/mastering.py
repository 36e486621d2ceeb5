"""Turns a raw sound into a finished one: in a room, mellow, trimmed and at its loudness."""

import zlib

import numpy as np

from .catalogue import Sound
from .dsp import Rng, Signal, band, fade, peak, room, samples
from .levels import loudness

LOWEST_HZ, HIGHEST_HZ = 65, 5500


def _effect(rng: Rng, raw: Signal, echo: float) -> Signal:
    signal = band(room(rng, raw, echo, 0.3), LOWEST_HZ, HIGHEST_HZ)
    end = np.flatnonzero(np.abs(signal) > peak(signal) / 200)[-1]
    # The encoder smears an attack backwards, so some silence goes first.
    return np.pad(fade(signal[:end], 0.0005, 0.06), (samples(0.012), samples(0.004)))


def _loop(raw: Signal) -> Signal:
    """Cuts a loop at its calmest instant before the first beat, since the encoder treats the two ends apart."""
    signal = np.roll(band(raw, LOWEST_HZ, HIGHEST_HZ), samples(0.25))
    head = signal[: samples(0.24)]
    unrest = np.convolve(head**2, np.hanning(samples(0.002)), "valid")
    return np.roll(signal, -int(np.argmin(unrest)) - samples(0.001))


def render(sound: Sound, file: str) -> Signal:
    """One take. Its file's name is its seed, so no sound depends on another."""
    rng = np.random.default_rng(zlib.crc32(file.encode()))
    raw = sound.make(rng)
    signal = _loop(raw) if sound.loops else _effect(rng, raw, sound.echo)
    return signal * float(10 ** ((sound.loudness - loudness(signal, sound.loops)) / 20))
