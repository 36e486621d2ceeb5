"""Dice, feet, and the things that heroes handle."""

import numpy as np

from .dsp import Rng, Signal, fade, mix
from .materials import bubble, crackle, creak, metal, modes, puff, thud, whoosh, wood


def dice(rng: Rng) -> Signal:
    """Two dice on a wooden table. Each bounce is lower and shorter than the last."""
    bounces = []
    for start in (0, rng.uniform(0.03, 0.06)):
        at, gap, pitch = start, rng.uniform(0.1, 0.135), rng.uniform(1150, 1600)
        for bounce in range(8):
            gain = 0.78**bounce * rng.uniform(0.7, 1)
            bounces.append((at, gain, wood(rng, pitch * rng.uniform(0.9, 1.1), 0.008)))
            bounces.append((at, gain * 0.55, wood(rng, 370, 0.016)))
            at += gap * rng.uniform(0.8, 1.2)
            gap *= 0.76
    return mix(*bounces)


def step(rng: Rng) -> Signal:
    """A heel, and then a toe."""
    return mix(
        (0, 1, thud(rng, rng.uniform(125, 160), 0.018)),
        (0, 0.25, wood(rng, rng.uniform(380, 480), 0.012)),
        (rng.uniform(0.045, 0.065), 0.35, puff(rng, 450, 2000, 0.02, 0.01)),
    )


def door(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, metal(rng, 760, 0.02)),
        (0.03, 0.7, wood(rng, 210, 0.035)),
        (0.1, 0.35, creak(rng, 0.55, (38, 75, 95, 60), 330)),
        (0.62, 0.5, thud(rng, 115, 0.045)),
    )


def chest(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, metal(rng, 1050, 0.025)),
        (0.07, 0.45, creak(rng, 0.35, (55, 90, 140), 480)),
        (0.42, 0.8, wood(rng, 230, 0.04)),
        (0.44, 0.2, metal(rng, 1400, 0.05)),
    )


def lock(rng: Rng) -> Signal:
    pins = [(at, 0.45, metal(rng, rng.uniform(1400, 1900), 0.01)) for at in (0, 0.07, 0.12)]
    return mix(*pins, (0.24, 0.9, metal(rng, 680, 0.035)), (0.24, 0.6, wood(rng, 360)))


def lever(rng: Rng) -> Signal:
    ratchet = [(0.055 * n, 0.4, wood(rng, 700 + 50 * n, 0.01)) for n in range(5)]
    return mix(*ratchet, (0.32, 0.8, thud(rng, 130, 0.045)), (0.32, 0.5, metal(rng, 420, 0.06)))


def bell(_: Rng) -> Signal:
    partials = ((0.5, 0.3, 0.4), (1, 1, 0.33), (1.004, 0.4, 0.33), (1.2, 0.4, 0.22), (2, 0.5, 0.18), (3, 0.2, 0.09))
    return modes(((587.3 * ratio, gain, decay) for ratio, gain, decay in partials), 0.002)


def coins(rng: Rng) -> Signal:
    times = np.cumsum(rng.uniform(0.025, 0.07, 7))
    chinks = [(at, 0.85**n, metal(rng, rng.uniform(1600, 2250), 0.045)) for n, at in enumerate(times - times[0])]
    return mix(*chinks, (0, 0.3, thud(rng, 200, 0.02)))


def rustle(rng: Rng) -> Signal:
    """A hand in a bag."""
    return mix(
        (0, 0.8, whoosh(rng, 0.15, (700, 1300), 0.4, 1.4)),
        (0.12, 0.6, whoosh(rng, 0.18, (1200, 600), 0.3, 1.4)),
        (0.2, 0.4, thud(rng, 190, 0.02)),
    )


def drink(rng: Rng) -> Signal:
    gulps = [(0.2 + 0.17 * n, 0.8, bubble(240 + 35 * n, 0.03, 0.22)) for n in range(3)]
    fizz = [(rng.uniform(0.2, 0.7), 0.14, bubble(rng.uniform(600, 1300), 0.012)) for _ in range(10)]
    return mix((0, 0.7, bubble(560, 0.012, 0.05)), (0, 0.3, puff(rng, 600, 2200, 0.008)), *gulps, *fizz)


def card(rng: Rng) -> Signal:
    return mix(
        (0, 0.3, whoosh(rng, 0.13, (1300, 2600), 0.7, 1.1)),
        (0.11, 0.8, puff(rng, 600, 3000, 0.008)),
        (0.11, 0.35, wood(rng, 310, 0.012)),
    )


def page(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, whoosh(rng, 0.36, (900, 2200, 1300), 0.55, 1.2)),
        (0.02, 0.3, fade(crackle(rng, 0.3, 70, 1200, 3600), 0.1, 0.1)),
        (0.31, 0.5, puff(rng, 350, 1600, 0.025, 0.012)),
    )
