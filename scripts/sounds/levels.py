"""Measures a sound, and finds its faults."""

from collections.abc import Iterator

import numpy as np

from .catalogue import Sound
from .dsp import RATE, Signal, band, peak, rms, samples

CEILING_DB = -1
SILENCE_DB = -54
OFFSET_DB = -60
LOUDNESS_BAND_DB = 1.5
TREBLE_HZ, TREBLE_DB = 6000, -25


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def loudness(signal: Signal, loops: bool) -> float:
    """The RMS of a whole loop, or of an effect's loudest fifth of a second, less the bass that is hardly heard."""
    window = samples(0.2)
    if loops:
        return decibels(rms(band(signal, 120, RATE)))
    energy = np.cumsum(band(np.pad(signal, window), 120, RATE) ** 2)
    return decibels(float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window)))


def treble(signal: Signal) -> float:
    """The share of a sound's energy that is high enough to be harsh, in dB."""
    power = np.abs(np.fft.rfft(signal)) ** 2
    return decibels(float(np.sqrt(power[np.fft.rfftfreq(len(signal), 1 / RATE) > TREBLE_HZ].sum() / power.sum())))


def jumps(loop: Signal) -> bool:
    """Whether the step across the seam stands out from the steps near it, or the level changes there."""
    near = samples(0.02)
    steps = np.diff(loop[-near:]), np.diff(loop[:near])
    is_step = abs(loop[0] - loop[-1]) > 3 * max(rms(steps[0]), rms(steps[1]))
    return bool(is_step or abs(decibels(rms(loop[:near])) - decibels(rms(loop[-near:]))) > 6)


def faults(sound: Sound, signal: Signal) -> Iterator[str]:
    edge = samples(0.001)
    if decibels(peak(signal)) > CEILING_DB:
        yield "clips"
    if decibels(abs(float(signal.mean()))) > OFFSET_DB:
        yield "has a DC offset"
    if sound.loops and jumps(signal):
        yield "jumps at its seam"
    if not sound.loops and decibels(max(peak(signal[:edge]), peak(signal[-edge:]))) > SILENCE_DB:
        yield "does not begin and end at silence"
    if not abs(loudness(signal, sound.loops) - sound.loudness) <= LOUDNESS_BAND_DB:
        yield f"is not within {LOUDNESS_BAND_DB} dB of {sound.loudness}"
    if treble(signal) > TREBLE_DB:
        yield f"is harsh above {TREBLE_HZ} Hz"
