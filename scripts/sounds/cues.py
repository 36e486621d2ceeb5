"""Short phrases for the turns of a game. They keep to D minor and F major, as the music does."""

from .dsp import Rng, Signal, mix
from .instruments import chime, harp, horn, marimba, run, strings
from .materials import thud
from .things import coins, rustle


def your_turn(_: Rng) -> Signal:
    return run(marimba, "A4 D5", 0.11, 0)


def puzzle(_: Rng) -> Signal:
    return run(chime, "G5 C6 A5", 0.12, 0.8)


def loot(rng: Rng) -> Signal:
    return mix((0, 0.7, rustle(rng)), (0.08, 0.3, coins(rng)), (0.14, 0.3, run(chime, "C5 F5 A5", 0.07, 0.55)))


def fight(rng: Rng) -> Signal:
    drums = [(at, gain, thud(rng, 110, 0.07)) for at, gain in ((0, 0.8), (0.15, 0.6), (0.3, 1))]
    return mix(*drums, (0.13, 0.3, run(horn, "A3", 0, 0.13)), (0.3, 0.38, run(horn, "D3 A3 D4", 0.008, 0.5)))


def level(_: Rng) -> Signal:
    return mix(
        (0, 0.6, run(harp, "F4 A4 C5 G4 C5 E5", 0.085, 0)),
        (0.55, 0.35, run(chime, "F5 A5 C6", 0.03, 1.1)),
        (0.35, 0.25, run(strings, "F3 C4 A4", 0, 0.8)),
    )


def victory(rng: Rng) -> Signal:
    chords = ((0, 0.2, "F3 C4 A4"), (0.3, 0.12, "F3 A3 F4"), (0.45, 0.36, "Bb3 F4 D5"), (0.9, 0.36, "C4 G4 E5"))
    return mix(
        *((at, 0.3, run(horn, names, 0.008, seconds)) for at, seconds, names in chords),
        (1.35, 0.3, run(horn, "F3 C4 A4 F5", 0.008, 1)),
        (1.35, 0.25, run(harp, "F4 A4 C5 F5 A5 C6", 0.07, 0.3)),
        *((at, 0.5, thud(rng, 87, 0.1)) for at in (0, 0.9, 1.35)),
    )


def defeat(_: Rng) -> Signal:
    return mix(
        (0, 0.6, run(harp, "D5 Bb4 G4 E4", 0.33, 0.2)),
        (0, 0.2, run(strings, "G3 D4", 0, 1.1)),
        (1.4, 0.4, run(harp, "D3 A3 F4 D4", 0.06, 0.6)),
        (1.2, 0.17, run(strings, "A3 F4", 0, 1.1)),
    )
