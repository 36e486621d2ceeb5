"""Signals, envelopes, filters and a room."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
TAU = 2 * np.pi

Signal = NDArray[np.float64]
Rng = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def peak(signal: Signal) -> float:
    return float(np.max(np.abs(signal)))


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Brings a signal out of silence and back into it, over these many seconds."""
    time = np.arange(len(signal)) / RATE
    ramps = np.minimum(time / rise, 1), np.minimum(time[::-1] / fall, 1)
    return np.asarray(signal * (np.sin(ramps[0] * np.pi / 2) * np.sin(ramps[1] * np.pi / 2)) ** 2)


def glide(seconds: float, points: Sequence[float]) -> Signal:
    """A line through evenly spaced points."""
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points))


def phase(pitch: Signal) -> Signal:
    """The phase of a tone whose frequency changes."""
    return np.cumsum(pitch) * (TAU / RATE)


def band(signal: Signal, low: float, high: float) -> Signal:
    """A causal band-pass, of 12 dB an octave below and 24 above. It wraps round, so a loop stays a loop."""
    s = 1j * np.fft.rfftfreq(len(signal), 1 / RATE)
    a, b = s / low, s / high
    response = a**2 / (a**2 + 1.414 * a + 1) / (b**2 + 0.765 * b + 1) / (b**2 + 1.848 * b + 1)
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """A band of noise whose RMS is 1."""
    hiss = band(rng.standard_normal(samples(seconds)), low, high)
    return hiss / rms(hiss)


def wander(rng: Rng, seconds: float, rate: float) -> Signal:
    """A smooth random curve that loops, with an RMS of 1 and about `rate` turns a second."""
    return noise(rng, seconds, rate / 3, rate)


def swept(rng: Rng, centre: Signal, width: float) -> Signal:
    """Noise that follows a moving centre frequency, in a band of about `width` octaves. It loops if `centre` does."""
    count, octaves = len(centre), np.log2(centre)
    bins = np.log2(np.fft.rfftfreq(count, 1 / RATE) + 1)
    out = np.zeros(count)
    for octave in np.arange(octaves.min() - width, octaves.max() + width, width / 2):
        spectrum = np.fft.rfft(rng.standard_normal(count)) * np.exp(-(((bins - octave) / width * 2) ** 2))
        strip = np.fft.irfft(spectrum, count)
        out += strip / rms(strip) * np.exp(-(((octaves - octave) / width * 2) ** 2))
    return out / rms(out)


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Adds up parts, each a start in seconds, a gain and a signal."""
    out = np.zeros(max(samples(start) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        out[samples(start) : samples(start) + len(signal)] += gain * signal
    return out


def wrap(signal: Signal, seconds: float) -> Signal:
    """Makes a loop: whatever rings past the end is heard over the beginning."""
    count = samples(seconds)
    return np.asarray(np.pad(signal, (0, -len(signal) % count)).reshape(-1, count).sum(axis=0))


def room(rng: Rng, signal: Signal, seconds: float, wet: float) -> Signal:
    """Adds an echo that falls by 60 dB in `seconds`, and sooner in the treble."""
    falling = np.exp(-6.9 * clock(seconds) / seconds)
    tail = noise(rng, seconds, 220, 1500) * falling + 0.7 * noise(rng, seconds, 1500, 4500) * falling**2
    tail = fade(tail, 0.025, 0.05)
    tail *= 0.5 * wet / np.sqrt(np.sum(tail**2))
    tail[0] = 1
    count = len(signal) + len(tail)
    size = 1 << count.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(tail, size), size)[:count]
