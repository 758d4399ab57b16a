"""Lessons in other languages: which of a notebook's strings are prose, and notebooks made from them."""

from __future__ import annotations

import ast
import json
import re
import tokenize
from collections.abc import Iterator
from functools import partial
from io import StringIO
from itertools import groupby
from pathlib import Path
from typing import Any

from scopa_learn.course.lessons.notebook import Cell
from scopa_learn.i18n import ABOUT, Prose, catalog_of
from scopa_learn.i18n.po import Catalog, read_catalog

ABOUT_TEXTS = ("title", "summary")
_CARD = re.compile(r"\b(?:10|[1-9])[dcsb]\b")
_KEYWORD = re.compile(r"[a-z0-9_-]+")
_CHOICES = ("answer", "wrong", "choices")
_MARK = "__prose__"
# Not when the app runs the notebook as a lesson: there the language is the learner's.
_SWITCH = """from scopa_learn.i18n import set_language

if __name__ == "__main__":
    set_language("{language}")

"""


def prose_in(node: ast.AST, is_choice: bool = False) -> Iterator[tuple[ast.Constant, str]]:
    """The string literals that a learner may read: those with words besides card notation.

    One word in small letters, such as "scopone", is a keyword, unless it is a choice in a question.
    """
    if isinstance(node, ast.Constant) and isinstance(text := node.value, str):
        if any(map(str.isalpha, _CARD.sub("", text))) and (is_choice or not _KEYWORD.fullmatch(text)):
            yield node, text
    elif not isinstance(node, ast.JoinedStr | ast.pattern):
        if isinstance(node, ast.keyword):
            is_choice = node.arg in _CHOICES
        for child in ast.iter_child_nodes(node):
            yield from prose_in(child, is_choice and not isinstance(node, ast.Call | ast.Subscript))


def has_steps(content: dict[str, Any]) -> bool:
    """Whether a notebook is a lesson. In any other, the code is the subject, and stays as written."""
    code = ("".join(cell["source"]) for cell in content["cells"] if cell["cell_type"] == "code")
    return any("scopa_learn.course" in source for source in code)


def texts_of(notebook: Path) -> list[tuple[str, str]]:
    """All that there is to translate, in reading order: each text after its cell's id."""
    content = json.loads(notebook.read_bytes())
    about, is_lesson = content["metadata"].get("scopa_learn", {}), has_steps(content)
    texts = [(ABOUT, about[name]) for name in ABOUT_TEXTS if name in about]
    for cell in content["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown" and source.strip():
            texts.append((cell["id"], source))
        elif cell["cell_type"] == "code" and is_lesson:
            texts += [(cell["id"], text) for *_place, text in _comments(source)]
            texts += [(cell["id"], text) for _node, text in _in_order(source)]
    return list(dict.fromkeys(texts))


def prose_maker(cell: Cell) -> dict[str, object]:
    """The name that a cell needs to run, once `mark_prose` has been through it."""
    return {_MARK: partial(Prose, cell.notebook)}


def mark_prose(module: ast.Module, cell: Cell) -> None:
    """Turn a cell's string literals into `Prose`, so that its step shows them in the reader's language."""
    literals = {node for node, _text in prose_in(module)}

    class Marker(ast.NodeTransformer):
        def visit_Constant(self, node: ast.Constant) -> ast.expr:
            if node not in literals:
                return node
            call = ast.Call(ast.Name(_MARK, ast.Load()), [ast.Constant(cell.id), node], [])
            return ast.copy_location(call, node)

    ast.fix_missing_locations(Marker().visit(module))


def translated_notebook(notebook: Path, language: str) -> str:
    """The text of a notebook that is wholly in `language`, for JupyterLab and plain Voilà."""
    content, catalog = json.loads(notebook.read_bytes()), read_catalog(catalog_of(notebook, language))
    about, is_lesson = content["metadata"].get("scopa_learn", {}), has_steps(content)
    for name in about.keys() & ABOUT_TEXTS:
        about[name] = _look_up(catalog, ABOUT, about[name])
    switch = _SWITCH.format(language=language)
    for cell in content["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            if is_lesson:
                source = _translated_code(source, catalog, cell["id"])
                source = _translated_comments(source, catalog, cell["id"])
            code = re.sub(r"\A(?:#.*\n)*", "", source)  # opening instructions stay on top
            source, switch = source.removesuffix(code) + switch + code, ""
        else:
            source = _look_up(catalog, cell["id"], source)
        cell["source"] = source.splitlines(keepends=True)
    return json.dumps(content, indent=1, ensure_ascii=False) + "\n"


def _in_order(source: str) -> list[tuple[ast.Constant, str]]:
    return sorted(prose_in(ast.parse(source)), key=lambda found: (found[0].lineno, found[0].col_offset))


def _comments(source: str) -> Iterator[tuple[int, int, int, str]]:
    """Each block of comments: its first and last line, its column, and its text without the marks."""
    tokens = tokenize.generate_tokens(StringIO(source).readline)
    comments = [token for token in tokens if token.type == tokenize.COMMENT]

    def block(numbered: tuple[int, tokenize.TokenInfo]) -> tuple[int, int, int]:
        place, token = numbered
        row, column = token.start
        return row - place, column, row if token.line[:column].strip() else 0  # one after code is alone

    for _block, found in groupby(enumerate(comments), block):
        lines = [token for _place, token in found]
        text = "\n".join(token.string[1:].removeprefix(" ") for token in lines)
        if text.strip():
            yield lines[0].start[0], lines[-1].start[0], lines[0].start[1], text


def _translated_comments(source: str, catalog: Catalog, cell: str) -> str:
    lines = source.split("\n")
    for first, last, column, text in reversed(list(_comments(source))):
        marked = (f"# {line}".rstrip() for line in _look_up(catalog, cell, text).splitlines())
        lines[first - 1 : last] = [lines[first - 1][:column] + ("\n" + " " * column).join(marked)]
    return "\n".join(lines)


def _look_up(catalog: Catalog, cell: str, text: str) -> str:
    return catalog.get((cell, text), (text,))[0]


def _translated_code(source: str, catalog: Catalog, cell: str) -> str:
    lines = source.encode().splitlines(keepends=True)  # columns count bytes
    for node, text in reversed(_in_order(source)):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        literal = json.dumps(_look_up(catalog, cell, text), ensure_ascii=False).encode()
        lines[first : last + 1] = [
            lines[first][: node.col_offset] + literal + lines[last][node.end_col_offset :]
        ]
    return b"".join(lines).decode()
