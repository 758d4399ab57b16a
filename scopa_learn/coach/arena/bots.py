"""Loading somebody's own bot, and saying where it went wrong."""

import importlib
import inspect
import linecache
import sys
import sysconfig
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import cast

import scopa_learn
from scopa_learn.coach.checks import seed_from
from scopa_learn.game import ScopaError, View
from scopa_learn.game.moves import MoveLike
from scopa_learn.i18n import _
from scopa_learn.text_files import decode_text

Bot = Callable[[View], MoveLike]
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


def load(source: str, function: str) -> Bot:
    """A function from a file such as "my_bot.py", or from a module."""
    try:
        module = _run_file(source) if source.lower().endswith(".py") else _import(source)
    except BotError:
        raise
    except (Exception, SystemExit) as error:
        heading = _("{bot} could not be loaded.").format(bot=source)
        raise BotError("\n".join([heading, *cause_of(error)])) from None
    if not callable(bot := getattr(module, function, None)):
        raise BotError(_("{bot} has no function called {name}.").format(bot=source, name=repr(function)[:40]))
    return cast(Bot, bot)


def cause_of(error: BaseException) -> list[str]:
    """The error, and the last line of the bot's own code on the way to it."""
    kind = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return [f"{kind}: {error.msg}", *_place(error.filename, error.lineno)]
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(_LIBRARIES)]
    cause = f"{kind}: {error}"[:500] if str(error) else kind
    return [cause, *(_place(own[-1].filename, own[-1].lineno or 0, own[-1].name) if own else [])]


def definition_of(bot: Bot) -> list[str]:
    """The file and line where the bot is defined, if Python knows them."""
    inner = inspect.unwrap(getattr(bot, "func", bot))
    code = getattr(inner, "__code__", None) or getattr(type(inner).__call__, "__code__", None)
    return _place(code.co_filename, code.co_firstlineno, code.co_name) if code else []


def _place(file: str, line: int, function: str = "") -> list[str]:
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
    text, folder = _read(path), path.resolve().parent
    linecache.cache[str(path)] = (len(text), None, text.splitlines(keepends=True), str(path))
    module = ModuleType(f"bot_{seed_from(str(path.resolve())):x}")
    module.__file__ = str(path.resolve())
    sys.modules[module.__name__] = module  # dataclasses look their module up
    known = set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        exec(compile(text, str(path), "exec"), vars(module))
    finally:
        sys.path.remove(str(folder))
        if str(folder) not in sys.path:
            sys.path.append(str(folder))  # for imports made inside a function
        # Two bots may each have a helper file of the same name beside them.
        for helper in set(sys.modules) - known:
            if Path(getattr(sys.modules[helper], "__file__", None) or "").parent == folder:
                del sys.modules[helper]
    return module


def _read(path: Path) -> str:
    """The file's text. Python itself would refuse the UTF-16 and ANSI files that Windows tools write."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BotError(_("Cannot read {file}: {reason}.").format(file=path, reason=error.strerror)) from None
    if len(data) > MOST_BYTES:
        raise BotError(_("{file} is larger than {most} MB.").format(file=path, most=MOST_BYTES // 10**6))
    return decode_text(data)
