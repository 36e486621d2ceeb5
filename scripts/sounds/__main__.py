"""Writes the sounds of the pack `core`, and checks each as it decodes."""

import argparse
import sys
from pathlib import Path

from . import ogg
from .catalogue import SOUNDS, Sound
from .dsp import RATE, peak, rms
from .levels import decibels, faults, loudness
from .mastering import render

FOLDER = Path(__file__).resolve().parents[2] / "mods" / "core" / "sounds"
MOST_BYTES = 1_500_000


def build(sound: Sound, file: str) -> list[str]:
    """Writes one take, prints its figures, and gives its faults."""
    path = FOLDER / file
    ogg.write(path, render(sound, file))
    heard = ogg.read(path)
    figures = decibels(peak(heard)), decibels(rms(heard)), loudness(heard, sound.loops)
    print(f"{file:16}{len(heard) / RATE:9.2f}{''.join(f'{db:9.1f}' for db in figures)}{path.stat().st_size:9}")
    return [f"{file} {fault}" for fault in faults(sound, heard)]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", help="the sounds to write; left out, all of them")
    names = parser.parse_args().names
    if unknown := set(names) - {sound.name for sound in SOUNDS}:
        parser.error(f"no such sound: {', '.join(sorted(unknown))}")

    FOLDER.mkdir(exist_ok=True)
    print(f"{'file':16}" + "".join(f"{title:>9}" for title in ("seconds", "peak dB", "RMS dB", "loudness", "bytes")))
    chosen = [sound for sound in SOUNDS if not names or sound.name in names]
    problems = [fault for sound in chosen for file in sound.files for fault in build(sound, file)]

    sizes = {path.name: path.stat().st_size for path in FOLDER.glob("*.ogg")}
    listed = {file for sound in SOUNDS for file in sound.files}
    problems += [f"{file} is not in the catalogue" for file in sorted(sizes.keys() - listed)]
    print(f"{len(sizes)} files, {sum(sizes.values())} bytes")
    if sum(sizes.values()) >= MOST_BYTES:
        problems.append(f"the files must stay under {MOST_BYTES} bytes")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
