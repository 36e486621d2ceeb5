"""Every sound, and how loud it is."""

from collections.abc import Callable
from dataclasses import dataclass

from . import ambience, combat, cues, magic, music, things
from .dsp import Rng, Signal

# Loudness, in dB below full scale, as `levels.loudness` measures it.
BOLD, PLAIN, SOFT, FAINT = -19, -22, -26, -32
MUSIC, AMBIENCE = -32, -38


@dataclass(frozen=True)
class Sound:
    make: Callable[[Rng], Signal]
    loudness: float
    takes: int = 1
    echo: float = 0.45
    """How many seconds the room rings for after an effect. A loop brings its own room."""
    loops: bool = False

    @property
    def name(self) -> str:
        return self.make.__name__.replace("_", "-")

    @property
    def files(self) -> list[str]:
        if self.takes == 1:
            return [f"{self.name}.ogg"]
        return [f"{self.name}-{take + 1}.ogg" for take in range(self.takes)]


SOUNDS = (
    Sound(things.dice, SOFT, takes=3, echo=0.2),
    Sound(things.step, FAINT, takes=3, echo=0.3),
    Sound(things.door, PLAIN - 2),
    Sound(things.chest, PLAIN - 2),
    Sound(things.lock, SOFT),
    Sound(things.lever, PLAIN - 2),
    Sound(things.bell, PLAIN),
    Sound(things.coins, SOFT),
    Sound(things.rustle, SOFT - 3),
    Sound(things.drink, PLAIN - 2),
    Sound(things.card, SOFT - 3, echo=0.2),
    Sound(things.page, SOFT - 3, echo=0.2),
    Sound(combat.blade, PLAIN, takes=3),
    Sound(combat.blunt, PLAIN, takes=3),
    Sound(combat.swish, SOFT, takes=2),
    Sound(combat.bow, PLAIN - 2, takes=2),
    Sound(combat.clink, PLAIN - 2, takes=2),
    Sound(combat.fall, PLAIN),
    Sound(combat.fall_hero, PLAIN),
    Sound(combat.bones, PLAIN - 2),
    Sound(combat.roar, BOLD, echo=0.9),
    Sound(combat.trap, PLAIN),
    Sound(magic.heal, PLAIN, echo=0.9),
    Sound(magic.spell, PLAIN, echo=0.9),
    Sound(magic.power, SOFT),
    Sound(magic.zap, PLAIN),
    Sound(magic.fire, PLAIN),
    Sound(magic.cold, PLAIN - 2, echo=0.9),
    Sound(magic.lightning, PLAIN, echo=0.9),
    Sound(magic.summon, PLAIN, echo=0.9),
    Sound(cues.your_turn, SOFT - 2),
    Sound(cues.puzzle, PLAIN, echo=1.1),
    Sound(cues.loot, PLAIN, echo=0.9),
    Sound(cues.fight, BOLD - 1, echo=0.9),
    Sound(cues.level, BOLD, echo=1.1),
    Sound(cues.victory, BOLD, echo=1.3),
    Sound(cues.defeat, PLAIN, echo=1.3),
    Sound(music.explore, MUSIC - 1, loops=True),
    Sound(music.merry, MUSIC - 1, loops=True),
    Sound(music.battle, MUSIC, loops=True),
    Sound(ambience.drips, AMBIENCE - 6, loops=True),
    Sound(ambience.wind, AMBIENCE - 2, loops=True),
    Sound(ambience.embers, AMBIENCE - 2, loops=True),
    Sound(ambience.water, AMBIENCE, loops=True),
)
