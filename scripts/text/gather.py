"""Gathers the program's own text into the template that its translations start from.

With --check it changes nothing, and fails if the template is out of date.
"""

import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = ROOT / "mods/core/lang/delvekit.pot"
FOLDERS = ["cli", "editor/src", "editor/document/src", "engine/game/src", "engine/server/page"]
FOLDERS += ["engine/server/src", "engine/table/src", "engine/tools/src"]
STRING = r'\(\s*"((?:[^"\\]|\\.)*)"'
MARKED = {
    ".rs": re.compile(r"\b(tr|translatable)!" + STRING, re.DOTALL),
    ".js": re.compile(r"""\b(t|translatable)\(\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')"""),
}
COUNTED = re.compile(r"\{([^{}|%]*)\|([^{}%]*)\}")
BLANK = re.compile(r"%[s1-9]")


def unescaped(written: str) -> str:
    """The text of a Rust or JavaScript string."""
    written = re.sub(r"\\\n\s*", "", written).replace("\\'", "'")
    written = re.sub(r"\\u\{([0-9a-fA-F]+)\}", lambda found: chr(int(found[1], 16)), written)
    text: str = json.loads('"' + re.sub(r'(?<!\\)"', r'\\"', written) + '"', strict=False)
    return text


def forms(template: str) -> tuple[str, str | None]:
    """A template's singular, and its plural if it has one."""
    if not BLANK.search(template) or not COUNTED.search(template):
        return template, None
    return COUNTED.sub(r"\1", template), COUNTED.sub(r"\2", template)


def quoted(text: str) -> str:
    """Text as a PO file has it."""
    return json.dumps(text, ensure_ascii=False)


def gathered() -> str:
    """The whole template. Its places have no line numbers, so that it changes only when the text does."""
    places: dict[tuple[bool, str], list[str]] = {}
    plurals: dict[str, str] = {}
    for path in (path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*")) if path.suffix in MARKED):
        place = path.relative_to(ROOT).as_posix()
        for found in MARKED[path.suffix].finditer(path.read_text(encoding="utf-8")):
            one, many = forms(unescaped(found[found.lastindex or 1]))
            # These stand among the packs' text, where the window's own words must not be found.
            is_the_games = found[1] == "translatable" and place.startswith("engine/game/")
            if place not in places.setdefault((is_the_games, one), []):
                places[is_the_games, one].append(place)
            if many:
                plurals[one] = many
    entries = ['msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n']
    for (is_the_games, one), files in places.items():
        rest = f'msgid_plural {quoted(plurals[one])}\nmsgstr[0] ""\nmsgstr[1] ""' if one in plurals else 'msgstr ""'
        context = 'msgctxt "game"\n' if is_the_games else ""
        references = "".join(f"#: {file}\n" for file in files)
        entries.append(f"{references}{context}msgid {quoted(one)}\n{rest}\n")
    return "\n".join(entries)


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TEMPLATE.write_text(gathered(), encoding="utf-8", newline="\n")
    elif TEMPLATE.read_text(encoding="utf-8") != gathered():
        sys.exit("The program's text has changed. Run: python3 scripts/text/gather.py")
