"""Loops of a place's own sound."""

import numpy as np

from .dsp import Rng, Signal, mix, noise, room, swept, wander, wrap
from .materials import bubble, crackle


def drips(rng: Rng) -> Signal:
    """Three leaks, each with its own note and pace, in a large cave."""
    seconds = 14
    drops = [
        (
            (n + rng.uniform(0.15, 0.85)) * seconds / count,
            gain * rng.uniform(0.6, 1),
            bubble(pitch * rng.uniform(0.93, 1.07), 0.018),
        )
        for count, pitch, gain in ((5, 760, 1), (7, 1150, 0.6), (4, 1550, 0.35))
        for n in range(count)
    ]
    return wrap(room(rng, mix(*drops), 2.0, 0.8), seconds) + 0.008 * noise(rng, seconds, 110, 380)


def wind(rng: Rng) -> Signal:
    seconds = 14
    gusts = np.tanh(0.7 * wander(rng, seconds, 0.35))
    air = swept(rng, 420 * 2 ** (0.6 * gusts), 1.3) + 0.4 * swept(rng, 660 * 2 ** (0.4 * gusts), 0.14)
    return np.asarray(air * (1 + 0.45 * gusts))


def embers(rng: Rng) -> Signal:
    seconds = 10
    flame = noise(rng, seconds, 120, 520) * np.exp(0.22 * wander(rng, seconds, 5))
    snaps = mix((0, 0.55, crackle(rng, seconds, 4, 600, 2800)), (0, 0.3, crackle(rng, seconds, 24, 1200, 4000)))
    return 0.04 * flame + 0.005 * noise(rng, seconds, 900, 3200) + wrap(snaps, seconds)


def water(rng: Rng) -> Signal:
    seconds = 10
    bubbles = [
        (rng.uniform(0, seconds), rng.uniform(0.3, 1) ** 2 * (400 / pitch) ** 0.5, bubble(pitch, 9 / pitch, 0.08))
        for pitch in 380 * 2 ** rng.uniform(0, 2.4, 900)
    ]
    flow = noise(rng, seconds, 300, 1700) * np.exp(0.2 * wander(rng, seconds, 1.5))
    return wrap(room(rng, mix(*bubbles), 0.8, 0.6), seconds) + 0.06 * flow
