"""Blows, shots and falls."""

import numpy as np

from .dsp import Rng, Signal, clock, fade, glide, mix, noise, phase, wander
from .instruments import harp, run
from .materials import metal, modes, puff, thud, whoosh, wood


def blade(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, whoosh(rng, 0.07, (1200, 2400), 0.7)),
        (0.04, 0.8, thud(rng, rng.uniform(140, 175), 0.035)),
        (0.04, 0.6, puff(rng, 1100, 3600, 0.035)),
        (0.042, 0.5, metal(rng, rng.uniform(1050, 1400), 0.075)),
    )


def blunt(rng: Rng) -> Signal:
    return mix((0, 1, thud(rng, rng.uniform(135, 160), 0.045)), (0.003, 0.85, wood(rng, rng.uniform(270, 360), 0.03)))


def swish(rng: Rng) -> Signal:
    return whoosh(rng, rng.uniform(0.26, 0.32), (450, rng.uniform(1300, 1700), 900, 450))


def bow(rng: Rng) -> Signal:
    pitch = rng.uniform(145, 175)
    string = modes((pitch * n, 1 / n**0.8, 0.07 / n**0.5) for n in range(1, 11))
    return mix((0, 0.5, string), (0, 0.5, wood(rng, 480)), (0.03, 0.55, whoosh(rng, 0.28, (2300, 1500, 900), 0.2, 0.6)))


def clink(rng: Rng) -> Signal:
    pitch = rng.uniform(720, 900)
    return mix((0, 1, metal(rng, pitch, 0.09)), (0, 0.35, wood(rng, 300)), (0.05, 0.2, metal(rng, pitch * 1.7, 0.04)))


def fall(rng: Rng) -> Signal:
    return mix(
        (0, 0.35, whoosh(rng, 0.2, (900, 400), 0.6)),
        (0.13, 1, thud(rng, rng.uniform(120, 135), 0.06)),
        (0.135, 0.4, wood(rng, 250, 0.03)),
        (0.29, 0.55, thud(rng, 160, 0.04)),
        (0.38, 0.2, wood(rng, 330)),
        (0.3, 0.13, puff(rng, 500, 2000, 0.07, 0.03)),
    )


def fall_hero(rng: Rng) -> Signal:
    return mix((0, 1, fall(rng)), (0.27, 0.2, metal(rng, 850, 0.05)), (0.2, 0.25, run(harp, "A4 F4 D4", 0.17, 0.1)))


def bones(rng: Rng) -> Signal:
    times = np.cumsum(rng.uniform(0.02, 0.06, 16)) - 0.02
    clatter = [(at, rng.uniform(0.5, 1) * (1 - at), wood(rng, rng.uniform(650, 1250) * (1 - at / 2))) for at in times]
    return mix(*clatter, (0.2, 0.4, thud(rng, 150, 0.035)), (0.72, 0.25, wood(rng, 420, 0.035)))


def roar(rng: Rng) -> Signal:
    """A throat's harmonics under two formants, which open and close."""
    seconds = 1.1
    pitch = glide(seconds, (70, 104, 110, 96, 80, 62)) * (1 + 0.03 * wander(rng, seconds, 35))
    turn, mouth = phase(pitch), glide(seconds, (330, 620, 680, 520, 320))
    voice = np.zeros(len(pitch))
    for n in range(1, 25):
        formants = np.exp(-(((n * pitch - mouth) / 200) ** 2)) + 0.4 * np.exp(-(((n * pitch - 2 * mouth) / 260) ** 2))
        voice += (formants + 0.4 / n) * np.sin(n * turn + rng.uniform(0, 6))
    growl = (voice + 0.35 * noise(rng, seconds, 250, 1500)) * (1 + 0.35 * np.sin(170 * clock(seconds)))
    return fade(growl, 0.16, 0.6)


def trap(rng: Rng) -> Signal:
    time = clock(0.5)
    turn = phase(230 * (1 + 0.12 * np.sin(110 * time)))
    spring = fade((np.sin(turn) + 0.5 * np.sin(2.7 * turn)) * np.exp(-time / 0.11), 0.003, 0.15)
    return mix(
        (0, 0.5, wood(rng, 1100, 0.01)),
        (0.07, 0.5, whoosh(rng, 0.1, (700, 1900), 0.8)),
        (0.15, 0.8, wood(rng, 340, 0.035)),
        (0.15, 0.5, metal(rng, 560, 0.06)),
        (0.16, 0.3, spring),
    )
