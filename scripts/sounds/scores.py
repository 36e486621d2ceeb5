"""The tunes, in bars of four beats. `A4:2` is held for two beats, `A4` for one, and `-` is a rest."""

from dataclasses import dataclass

BEATS_IN_A_BAR = 4

# A chord's root and fifth in the bass, and then its voicing.
CHORDS = {
    "A": "A2 E3 A3 C#4 E4",
    "Am": "A2 E3 A3 C4 E4",
    "Asus": "A2 E3 A3 D4 E4",
    "Bb": "Bb2 F3 Bb3 D4 F4",
    "C": "C3 G2 G3 C4 E4",
    "C7": "C3 G2 Bb3 C4 E4",
    "Dm": "D3 A2 A3 D4 F4",
    "F": "F2 C3 A3 C4 F4",
    "G": "G2 D3 B3 D4 G4",
    "Gm": "G2 D3 Bb3 D4 G4",
}


@dataclass(frozen=True)
class Score:
    tempo: int
    bars: tuple[tuple[str, str], ...]
    """Each bar's chord and melody."""

    @property
    def beat(self) -> float:
        return 60 / self.tempo

    @property
    def seconds(self) -> float:
        return len(self.bars) * BEATS_IN_A_BAR * self.beat


EXPLORE = Score(
    75,
    (
        ("Dm", "- A4 D5 E5"),
        ("C", "G5:1.5 E5:.5 C5:2"),
        ("F", "F5 E5 C5 A4"),
        ("G", "B4:3 -"),
        ("Dm", "- A4 F5:1.5 E5:.5"),
        ("Am", "E5:2 C5 A4"),
        ("Bb", "D5:1.5 C5:.5 Bb4 D5"),
        ("C", "C5:3 -"),
        ("F", "- A4 C5 F5"),
        ("C", "E5:1.5 G5:.5 E5 C5"),
        ("Gm", "D5:1.5 Bb4:.5 G4 Bb4"),
        ("Dm", "A4:3 -"),
        ("Bb", "- Bb4 D5 F5"),
        ("Gm", "G5:1.5 F5:.5 D5:2"),
        ("Asus", "E5:2 D5:2"),
        ("A", "C#5:2 -:2"),
    ),
)

_SKIPPING = (
    ("F", "A4:.5 C5:.5 F5 C5:.5 D5:.5 C5"),
    ("Bb", "D5:.5 F5:.5 D5 Bb4 -"),
    ("F", "A4:.5 C5:.5 F5 G5:.5 A5:.5 F5"),
    ("C", "G5 E5:.5 D5:.5 C5 -"),
    ("Dm", "D5:.5 E5:.5 F5 A5 F5"),
    ("Gm", "G5:.5 F5:.5 D5 Bb4 D5"),
)

MERRY = Score(
    112,
    (
        *_SKIPPING,
        ("G", "B4:.5 D5:.5 G5 F5 D5"),
        ("C7", "E5 C5 -:2"),
        ("Bb", "F5:2 D5:1.5 F5:.5"),
        ("Am", "E5:2 C5:2"),
        ("Gm", "D5 Bb4 G4 D5"),
        ("F", "C5:3 -"),
        ("Bb", "D5:1.5 F5:.5 Bb5 A5"),
        ("Dm", "A5 F5 D5:2"),
        ("G", "B4 D5 G5 F5"),
        ("C7", "E5:3 -"),
        *_SKIPPING,
        ("C7", "C5:.5 E5:.5 G5 Bb4 E5"),
        ("F", "F5 C5:.5 A4:.5 F4 -"),
    ),
)

BATTLE = Score(
    126,
    (
        ("Dm", "D4:1.5 A4:1.5 G4"),
        ("Dm", "F4:.5 G4:.5 A4:2 -"),
        ("Bb", "Bb4:1.5 F4:1.5 D4"),
        ("C", "E4:.5 F4:.5 G4:2 -"),
        ("Dm", "D4:1.5 A4:1.5 C5"),
        ("F", "C5:.5 Bb4:.5 A4:2 F4"),
        ("Gm", "G4:1.5 Bb4:1.5 G4"),
        ("A", "A4:3 -"),
        ("Bb", "D5:1.5 Bb4:1.5 D5"),
        ("F", "C5:1.5 A4:1.5 F4"),
        ("Gm", "G4:.5 A4:.5 Bb4 D5 Bb4"),
        ("Dm", "A4:3 -"),
        ("Bb", "F4:1.5 Bb4:1.5 D5"),
        ("C", "E5:1.5 C5:1.5 G4"),
        ("Asus", "A4:1.5 D5:2.5"),
        ("A", "C#5:1.5 A4:1.5 -"),
    ),
)
