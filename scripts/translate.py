"""Bring a catalog up to date, fill it in and list what is left: python -m scripts.translate --help"""

import argparse
import ast
import json
import re
import sys
from collections import defaultdict
from difflib import get_close_matches
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from scopa_learn.coach.reasons.sentences.own_words import OWN_WORDS
from scopa_learn.course.lessons.translation import has_steps, prose_in, texts_of
from scopa_learn.i18n import CATALOGS, catalog_of
from scopa_learn.i18n.italian import Italian
from scripts import messages

LANGUAGE = "it"
_PLURAL_BREAK = " || "
_PLACEHOLDER = re.compile(r"\{\w*(?=[^{}]*\})|%\(\w+\)|\]\([^)]*\)|<[^<>]+>")
_PLURAL_FORMS = "nplurals=2; plural=(n != 1);"
# A reason may use the game's own words where the English does not, as in "fare {scopa}" for "sweep".
_OPTIONAL = {"{" + name for name in OWN_WORDS}
_HEADER = f"""# Model-written, and not reviewed by a native speaker.
msgid ""
msgstr ""
"Language: {LANGUAGE}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {_PLURAL_FORMS}\\n"

"""


def catalog_path(name: str) -> Path:
    """`name` is one of the package's catalogs, or the path of a notebook."""
    return CATALOGS / LANGUAGE / f"{name}.po" if name in messages.PARTS else catalog_of(Path(name), LANGUAGE)


def wanted(name: str) -> list[Message]:
    if name in messages.PARTS:
        return [message for message in messages.extract() if message.id and messages.part_of(message) == name]
    return [Message(text, context=cell) for cell, text in texts_of(Path(name))]


def saved(name: str) -> list[Message]:
    path = catalog_path(name)
    return [message for message in read_po(BytesIO(path.read_bytes())) if message.id] if path.exists() else []


def merged(new: list[Message], old: list[Message]) -> list[Message]:
    """Keep what is translated. Where the English has changed, keep the old translation as fuzzy."""
    old = [message for message in old if all(_forms(message.string))]
    keys = set(map(_key, new))
    exact, moved = {_key(message): message for message in old}, {_key(each)[1]: each for each in old}
    gone = {_key(message)[1][0]: message for message in old if _key(message) not in keys}
    result = []
    for message in new:
        match = exact.get(_key(message)) or moved.get(_key(message)[1])
        fuzzy = match.fuzzy if match else False
        if not match and (close := get_close_matches(_key(message)[1][0], gone, n=1, cutoff=0.7)):
            match, fuzzy = gone[close[0]], True
        entry = Message(message.id, context=message.context, auto_comments=message.auto_comments)
        entry.flags = set()
        if match and match.pluralizable == message.pluralizable:
            entry.string, entry.flags = match.string, {"fuzzy"} if fuzzy else set()
        result.append(entry)
    return result


def fault(message: Message) -> str:
    sources, translations = _forms(message.id), _forms(message.string)
    if not all(translations) or len(translations) != len(sources):
        return "missing"
    if message.fuzzy:
        return "stale"
    # A singular may give its number in figures where the English says "a".
    needed = [set(_PLACEHOLDER.findall(text)) - _OPTIONAL for text in sources]
    for need, text in zip(needed, translations, strict=True):
        found = set(_PLACEHOLDER.findall(text)) - _OPTIONAL
        if not (need <= found <= need | needed[-1]):
            return "placeholders or links differ"
        if not message.context and not _can_be_filled(text):
            return "cannot be filled in"
    return ""


def _can_be_filled(text: str) -> bool:
    try:
        Italian().vformat(text, [], defaultdict(int))
    except (ValueError, LookupError, AttributeError):
        return False
    return True


def problems(name: str) -> list[str]:
    """All that CI refuses. Nothing is written."""
    new, old = wanted(name), saved(name)
    keys = set(map(_key, new))
    found = [f"{fault(entry)}: {entry.id!r}" for entry in merged(new, old) if fault(entry)]
    found += [f"not in the catalog: {key}" for key in keys - set(map(_key, old))]
    found += [f"no longer used: {entry.id!r}" for entry in old if _key(entry) not in keys]
    return found + _built_texts(name)


def fill(entries: list[Message], answers: str) -> None:
    """Each answer begins a line with its number, as "[12] ". "=" keeps what is there, or the English."""
    pieces = re.split(r"^\[(\d+)\] ?", answers, flags=re.MULTILINE)[1:]
    for number, answer in zip(pieces[::2], map(str.strip, pieces[1::2]), strict=True):
        if not 1 <= int(number) <= len(entries):
            sys.exit(f"There is no text [{number}]. Nothing was changed.")
        entry = entries[int(number) - 1]
        if answer != "=":
            entry.string = (
                tuple(answer.split(_PLURAL_BREAK)) if entry.pluralizable else _spaced(answer, entry)
            )
        elif not all(_forms(entry.string)):
            entry.string = entry.id
        entry.flags.discard("fuzzy")


def update(name: str, answers: str = "") -> list[Message]:
    # The numbers are those of the file as it was listed, whatever has happened to the English since.
    old = saved(name) or merged(wanted(name), [])
    fill(old, answers)
    entries, catalog, written = merged(wanted(name), old), Catalog(locale=LANGUAGE), BytesIO()
    catalog.mime_headers = [("Plural-Forms", _PLURAL_FORMS)]
    for entry in entries:
        catalog[entry.id] = entry
    write_po(written, catalog, omit_header=True, width=0)
    catalog_path(name).parent.mkdir(exist_ok=True)
    catalog_path(name).write_text(
        _HEADER + written.getvalue().decode().rstrip() + "\n", "utf-8", newline="\n"
    )
    return entries


def _spaced(answer: str, entry: Message) -> str:
    """A joining word such as " or " keeps the spaces around it."""
    english = _forms(entry.id)[0]
    return english.replace(english.strip(), answer)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _key(message: Message) -> tuple[str, tuple[str, ...]]:
    return message.context or "", _forms(message.id)


def _built_texts(name: str) -> list[str]:
    """Prose that a cell puts together as it runs is in no catalog."""
    if name in messages.PARTS or not has_steps(content := json.loads(Path(name).read_bytes())):
        return []
    found = []
    for cell in (cell for cell in content["cells"] if cell["cell_type"] == "code"):
        for node in ast.walk(ast.parse("".join(cell["source"]))):
            match node:
                case ast.JoinedStr(values=parts):
                    pass
                case ast.BinOp(left=left, right=right):
                    parts = [left, right]
                case ast.Attribute(value=value):
                    parts = [value]
                case _:
                    continue
            if any(isinstance(part, ast.Constant) and any(prose_in(part)) for part in parts):
                found.append(f"cell {cell['id']} builds a text; write it out: {ast.unparse(node)}")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.translate")
    parser.add_argument("name", help=f"a lesson's notebook, or one of: {', '.join(messages.PARTS)}")
    parser.add_argument("answers", nargs="?", help="a file of numbered translations; - is standard input")
    parser.add_argument("--all", action="store_true", help="list the finished texts too")
    options = parser.parse_args()
    if options.name not in messages.PARTS and not Path(options.name).is_file():
        parser.error(f"there is no notebook {options.name}")
    answers = sys.stdin.read() if options.answers == "-" else ""
    if options.answers and options.answers != "-":
        answers = Path(options.answers).read_text("utf-8-sig")
    entries = update(options.name, answers)
    for number, entry in enumerate(entries, 1):
        if fault(entry) or options.all:
            print(f"[{number}] {_PLURAL_BREAK.join(_forms(entry.id))}")
            if any(_forms(entry.string)):
                print(f"    {fault(entry) or 'done'}: {_PLURAL_BREAK.join(_forms(entry.string))}")
    built, left = _built_texts(options.name), sum(bool(fault(entry)) for entry in entries)
    print(*built, f"{catalog_path(options.name)}: {left} of {len(entries)} to do", sep="\n")
    return int(bool(left or built))


if __name__ == "__main__":
    sys.exit(main())
