"""What things sound like when they are struck, rubbed, shaken or dropped."""

from collections.abc import Iterable, Sequence

import numpy as np

from .dsp import RATE, TAU, Rng, Signal, clock, fade, glide, mix, noise, peak, phase, samples, swept

HIGHEST_MODE = 7000


def modes(partials: Iterable[tuple[float, float, float]], attack: float = 0.001) -> Signal:
    """A ringing body. Each partial is a frequency, a gain and the seconds in which it falls to 1/e."""
    rung = []
    for pitch, gain, decay in partials:
        if pitch < HIGHEST_MODE:
            time = clock(decay * 7)
            rung.append((0.0, gain, fade(np.sin(TAU * pitch * time) * np.exp(-time / decay), attack, decay)))
    return mix(*rung)


def puff(rng: Rng, low: float, high: float, decay: float, attack: float = 0.002) -> Signal:
    """A burst of noise that dies away."""
    seconds = attack + decay * 7
    return fade(0.4 * noise(rng, seconds, low, high) * np.exp(-clock(seconds) / decay), attack, decay)


def wood(rng: Rng, pitch: float, decay: float = 0.02) -> Signal:
    ratios = (1, 1.58, 2.31, 3.12, 4.4)
    body = modes((pitch * r * rng.uniform(0.96, 1.04), rng.uniform(0.6, 1) / r, decay / r**0.6) for r in ratios)
    return mix((0, 0.6, body), (0, 0.35, puff(rng, 400, 3500, 0.004, 0.0007)))


def metal(rng: Rng, pitch: float, decay: float) -> Signal:
    ratios = (1, 1.007, 1.51, 2.09, 2.74, 2.76, 3.43, 4.18)
    body = modes((pitch * r * rng.uniform(0.995, 1.005), rng.uniform(0.6, 1) / r**1.3, decay / r**0.7) for r in ratios)
    return mix((0, 0.4, body), (0, 0.2, puff(rng, 900, 4000, 0.003, 0.0007)))


def thud(rng: Rng, pitch: float, decay: float) -> Signal:
    """Something soft and heavy. Its overtones carry it on a small loudspeaker."""
    time = clock(decay * 7)
    turn = phase(pitch * (1 + 0.6 * np.exp(-time / 0.018)))
    dying = np.exp(-time / decay)
    body = np.sin(turn) * dying + 0.55 * np.sin(1.59 * turn) * dying**1.5 + 0.4 * np.sin(2.65 * turn) * dying**2
    return mix((0, 0.55, fade(body, 0.002, decay)), (0, 0.55, puff(rng, 200, 1000, decay * 0.5)))


def whoosh(rng: Rng, seconds: float, pitches: Sequence[float], crest: float = 0.4, width: float = 0.9) -> Signal:
    """Moving air, which is loudest at `crest` of the way through."""
    return fade(0.3 * swept(rng, glide(seconds, pitches), width), seconds * crest, seconds * (1 - crest))


def creak(rng: Rng, seconds: float, rates: Sequence[float], pitch: float) -> Signal:
    """A hinge that sticks and slips, `rates` times a second, and rings the board that it holds."""
    turns = phase(glide(seconds, rates) * (1 + 0.04 * noise(rng, seconds, 8, 40))) / TAU
    slips = np.flatnonzero(np.diff(np.floor(turns))) / RATE
    board = modes((pitch * r, 1 / r, 0.007) for r in (1, 1.7, 2.6, 3.9))
    out = fade(mix(*((at, rng.uniform(0.6, 1), board) for at in slips)), seconds * 0.3, seconds * 0.4)
    return out / peak(out)


def bubble(pitch: float, decay: float, rise: float = 0.12) -> Signal:
    """A bubble's note goes up as it nears the surface."""
    time = clock(decay * 7)
    return fade(np.sin(phase(pitch * (1 + rise * time / decay))) * np.exp(-time / decay), 0.0015, decay)


def crackle(rng: Rng, seconds: float, rate: float, low: float, high: float) -> Signal:
    """Tiny snaps, `rate` of them a second."""
    snaps = [
        (rng.uniform(0, seconds), rng.uniform(0.4, 1) ** 2, puff(rng, low, high, rng.uniform(0.002, 0.006), 0.0008))
        for _ in range(round(seconds * rate))
    ]
    return mix((0, 0, np.zeros(samples(seconds))), *snaps)
