"""Loading somebody's own bot, and saying where it went wrong."""

import importlib
import inspect
import linecache
import os
import sys
import sysconfig
import traceback
from collections.abc import Callable
from importlib import machinery
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, cast

import scopa_learn
from scopa_learn.coach.checks import seed_from
from scopa_learn.game import ScopaError, View
from scopa_learn.game.moves import MoveLike
from scopa_learn.i18n import _
from scopa_learn.text_files import decode_text

Bot = Callable[[View], MoveLike]
Errors = tuple[type[BaseException], ...]
ALL_BUT_CTRL_C: Errors = (Exception, SystemExit)
MOST_BYTES = 20_000_000
_LIBRARIES = (
    *map(sysconfig.get_path, ("stdlib", "purelib")),
    str(Path(scopa_learn.__file__).parent),
    "<frozen",
)


class BotError(ScopaError):
    """A bot could not be loaded, or made no legal move. `view` is what it was shown, where that is known."""

    def __init__(self, message: str, view: View | None = None) -> None:
        super().__init__(message)
        self.view = view


def failure(lines: list[str], view: View | None) -> BotError:
    """The error that gives these lines, and then the position if there was one."""
    if view is None:
        return BotError("\n".join(lines))
    position = _('Its hand was "{hand}" and the table was "{table}". The legal moves were: {moves}').format(
        hand=view.hand, table=view.table, moves=" ".join(map(str, view.legal_moves()))
    )
    return BotError("\n".join([*lines, position]), view)


def load(source: str, function: str) -> Bot:
    """A function from a file such as "my_bot.py", or from a module."""
    run = _run_beside_others if source.lower().endswith(".py") else _import
    return _function_from(run, source, function, ALL_BUT_CTRL_C)


def load_alone(file: Path, function: str, *, shares_folder: bool) -> Bot:
    """A function from a file that has this process to itself, and so runs in its own folder."""
    folder = str(file.parent)
    os.chdir(folder)
    sys.dont_write_bytecode = True
    # Another student's statistics.py must not hide Python's.
    sys.path.insert(len(sys.path) if shares_folder else 0, folder)
    extensions = machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES
    sys.path_importer_cache[folder] = machinery.FileFinder(folder, extensions, (_HelperLoader, [".py"]))
    return _function_from(_run_file, str(file), function, (BaseException,))


def _function_from(run: Callable[[str], ModuleType], source: str, function: str, catching: Errors) -> Bot:
    try:
        module = run(source)
    except BotError:
        raise
    except catching as error:
        heading = _("{bot} could not be loaded.").format(bot=source)
        raise BotError("\n".join([heading, *cause_of(error)])) from None
    if not callable(bot := getattr(module, function, None)):
        raise BotError(_("{bot} has no function called {name}.").format(bot=source, name=repr(function)[:40]))
    return cast(Bot, bot)


def cause_of(error: BaseException) -> list[str]:
    """The error, and the last line of the bot's own code on the way to it."""
    kind = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return [f"{kind}: {error.msg}", *place_of(error.filename, error.lineno)]
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_own(frame.filename)]
    cause = f"{kind}: {error}"[:500] if str(error) else kind
    return [cause, *(place_of(own[-1].filename, own[-1].lineno or 0, own[-1].name) if own else [])]


def definition_of(bot: Bot) -> list[str]:
    """The file and line where the bot is defined, if Python knows them."""
    inner = inspect.unwrap(getattr(bot, "func", bot))
    code = getattr(inner, "__code__", None) or getattr(type(inner).__call__, "__code__", None)
    return place_of(code.co_filename, code.co_firstlineno, code.co_name) if code else []


def is_own(file: str) -> bool:
    """Whether a file is the bot's, and not Python's or a library's."""
    return not file.startswith(_LIBRARIES)


def place_of(file: str, line: int, function: str = "") -> list[str]:
    """The words that point to a line, with its text if that is known."""
    # A function that was copied to a worker has no file there.
    where = f"{function}()" if function and file.startswith("<") else file
    place = _("In {place}, line {line}").format(place=where, line=line)
    text = linecache.getline(file, line).strip()
    return [f"{place}: {text[:200]}" if text else place]


def _import(name: str) -> ModuleType:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    return importlib.import_module(name)


def _run_file(name: str) -> ModuleType:
    path = Path(name).expanduser()
    module = ModuleType(_module_name(path))
    module.__file__ = str(path.resolve())
    sys.modules[module.__name__] = module  # dataclasses look their module up
    exec(_compile(path), vars(module))
    return module


def _run_beside_others(name: str) -> ModuleType:
    folder = Path(name).expanduser().resolve().parent
    known = set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        return _run_file(name)
    finally:
        sys.path.remove(str(folder))
        if str(folder) not in sys.path:
            sys.path.append(str(folder))  # for imports made inside a function
        # Two bots may each have a helper file of the same name beside them.
        for helper in set(sys.modules) - known:
            file = Path(getattr(sys.modules[helper], "__file__", None) or "")
            if file.parent == folder and helper != _module_name(file):
                del sys.modules[helper]


def _module_name(file: Path) -> str:
    return f"bot_{seed_from(str(file.resolve())):x}"


def _compile(path: Path) -> CodeType:
    return compile(read_source(path), str(path), "exec")


class _HelperLoader(machinery.SourceFileLoader):
    """Reads a bot's helper file as the bot's own is read."""

    def get_code(self, _name: Any) -> CodeType:
        return _compile(Path(self.path))


def read_source(path: Path) -> str:
    """The file's text. Python itself would refuse the UTF-16 and ANSI files that Windows tools write."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BotError(_("Cannot read {file}: {reason}.").format(file=path, reason=error.strerror)) from None
    if len(data) > MOST_BYTES:
        raise BotError(_("{file} is larger than {most} MB.").format(file=path, most=MOST_BYTES // 10**6))
    text = decode_text(data).replace("\r\n", "\n").replace("\r", "\n")
    linecache.cache[str(path)] = (len(text), None, [f"{line}\n" for line in text.split("\n")], str(path))
    return text
