"""Arranges the scores and plays them as loops."""

from collections.abc import Container, Iterator, Sequence

from .dsp import Rng, Signal, mix, room, wrap
from .instruments import Instrument, bass, flute, harp, horn, lute, marimba, note, strings
from .materials import puff, thud, wood
from .scores import BATTLE, BEATS_IN_A_BAR, CHORDS, EXPLORE, MERRY, Score

# When each note starts, in beats, with its gain and its sound.
Part = Iterator[tuple[float, float, Signal]]


def melody(score: Score, instrument: Instrument, gain: float, bars: Container[int] | None = None) -> Part:
    for bar, (_, tune) in enumerate(score.bars):
        at = 0.0
        for word in tune.split():
            name, _, held = word.partition(":")
            beats = float(held or 1)
            if name != "-" and (bars is None or bar in bars):
                yield bar * BEATS_IN_A_BAR + at, gain, instrument(note(name), beats * score.beat)
            at += beats
        if at != BEATS_IN_A_BAR:
            raise ValueError(f"the bar '{tune}' has {at} beats")


def figure(score: Score, instrument: Instrument, gain: float, beats: float, notes: Sequence[tuple[float, int]]) -> Part:
    """The same figure on every chord. Each note is a beat of the bar and a place in the chord."""
    for bar, (chord, _) in enumerate(score.bars):
        names = CHORDS[chord].split()
        for at, place in notes:
            accent = 1 if at % 1 == 0 else 0.8
            yield bar * BEATS_IN_A_BAR + at, gain * accent, instrument(note(names[place]), beats * score.beat)


def drum(score: Score, sound: Signal, gain: float, beats: Sequence[float], every: int = 1) -> Part:
    for bar in range(every - 1, len(score.bars), every):
        for at in beats:
            yield bar * BEATS_IN_A_BAR + at, gain, sound


def perform(rng: Rng, score: Score, echo: float, *parts: Part) -> Signal:
    """Plays the parts together, a little unevenly, as people do."""
    notes = [
        (at * score.beat + rng.uniform(0, 0.012), gain * rng.uniform(0.85, 1), sound)
        for part in parts
        for at, gain, sound in part
    ]
    return wrap(room(rng, mix(*notes), echo, 0.55), score.seconds)


def explore(rng: Rng) -> Signal:
    return perform(
        rng,
        EXPLORE,
        2.2,
        melody(EXPLORE, flute, 0.42),
        figure(EXPLORE, harp, 0.33, 0.4, ((0.5, 2), (1, 3), (1.5, 4), (2.5, 3), (3, 4), (3.5, 3))),
        figure(EXPLORE, bass, 0.5, 2, ((0, 0), (2, 1))),
        figure(EXPLORE, strings, 0.09, 4, ((0, 2), (0, 3), (0, 4))),
    )


def merry(rng: Rng) -> Signal:
    return perform(
        rng,
        MERRY,
        1.2,
        melody(MERRY, marimba, 0.6, (*range(8), *range(16, 24))),
        melody(MERRY, flute, 0.33, range(8, 16)),
        melody(MERRY, flute, 0.12, range(16, 24)),
        figure(MERRY, bass, 0.55, 0.7, ((0, 0), (2, 1))),
        figure(MERRY, lute, 0.38, 0.4, [(at + 0.025 * n, 2 + n) for at in (1, 3) for n in range(3)]),
        drum(MERRY, puff(rng, 1800, 4200, 0.018, 0.012), 0.06, (0.5, 1.5, 2.5, 3.5)),
        drum(MERRY, wood(rng, 800), 0.16, (3, 3.5), every=4),
    )


def battle(rng: Rng) -> Signal:
    low, high = thud(rng, 73, 0.1), thud(rng, 147, 0.045)
    return perform(
        rng,
        BATTLE,
        1.3,
        melody(BATTLE, horn, 0.5),
        figure(BATTLE, lute, 0.42, 0.4, [(n / 2, place) for n, place in enumerate((2, 3, 4, 2, 3, 4, 2, 4))]),
        figure(BATTLE, bass, 0.55, 0.8, ((0, 0), (1.5, 0), (3, 1))),
        figure(BATTLE, strings, 0.09, 4, ((0, 3), (0, 4))),
        drum(BATTLE, low, 0.45, (0, 1.5, 3)),
        drum(BATTLE, high, 0.25, (1, 2.5, 3.5)),
        drum(BATTLE, high, 0.22, (3.25, 3.75), every=4),
        drum(BATTLE, puff(rng, 1600, 4000, 0.02, 0.008), 0.08, [n / 2 for n in range(8)]),
    )
