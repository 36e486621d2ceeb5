"""Spells and the elements."""

import numpy as np

from .dsp import Rng, Signal, fade, mix, noise, wander
from .instruments import chime, harp, run, strings
from .materials import crackle, metal, puff, thud, whoosh


def heal(_: Rng) -> Signal:
    return mix((0, 0.6, run(harp, "F4 A4 C5 F5", 0.075, 0)), (0.3, 0.25, run(chime, "A5 C6", 0.1, 0.7)))


def spell(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, whoosh(rng, 0.5, (400, 900, 2200), 0.5, 0.5)), (0.1, 0.25, run(chime, "D5 A5 E6 D6", 0.055, 0.45))
    )


def power(rng: Rng) -> Signal:
    return mix((0, 1, whoosh(rng, 0.35, (300, 600, 1200), 0.6, 0.6)), (0.14, 0.25, run(chime, "D4 A4", 0.04, 0.35)))


def zap(rng: Rng) -> Signal:
    """Magic of no element lands."""
    return mix((0, 1, thud(rng, 170, 0.04)), (0, 0.2, run(chime, "D6 A5 D5", 0.035, 0.2)))


def fire(rng: Rng) -> Signal:
    flame = whoosh(rng, 0.85, (260, 750, 520, 380, 260), 0.13, 1.6) * (1 + 0.25 * wander(rng, 0.85, 24))
    return mix((0, 1, flame), (0.08, 0.45, fade(crackle(rng, 0.8, 35, 1100, 3600), 0.05, 0.5)))


def cold(rng: Rng) -> Signal:
    ice = [
        (0.04 + 0.05 * n + rng.uniform(0, 0.03), 0.4 * 0.85**n, metal(rng, rng.uniform(1400, 2500), 0.07))
        for n in range(9)
    ]
    return mix((0, 0.35, whoosh(rng, 0.8, (1900, 1300, 700), 0.2, 0.9)), *ice)


def lightning(rng: Rng) -> Signal:
    arcs = [(at, gain, puff(rng, 600, 3600, 0.018)) for at, gain in ((0, 0.6), (0.035, 0.5), (0.08, 0.9), (0.13, 0.4))]
    thunder = noise(rng, 1, 110, 520) * np.exp(0.35 * wander(rng, 1, 14))
    return mix(*arcs, (0.08, 0.6, thud(rng, 110, 0.06)), (0.07, 0.17, fade(thunder, 0.05, 0.95)))


def summon(rng: Rng) -> Signal:
    return mix(
        (0, 0.9, whoosh(rng, 0.6, (220, 400, 1100), 0.8, 0.6)),
        (0, 0.2, run(strings, "D4 F4 A4", 0, 0.4)),
        (0.5, 0.6, thud(rng, 110, 0.07)),
        (0.5, 0.2, run(chime, "D5 G#5", 0.02, 0.6)),
    )
