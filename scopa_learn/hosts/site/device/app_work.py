"""Slow work on its way to the coach's worker and back. Both ends are this site's own code."""

import pickle
import traceback
from collections.abc import Callable
from io import BytesIO
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

from scopa_learn.game.decks import card_names, deck_in_sight
from scopa_learn.i18n import Text, language, set_language


def write_job(work: Callable[[], object]) -> bytes:
    """The work, with the language and the names of the cards that it should use."""
    return _pickled((work, language(), deck_in_sight()))


def perform(job: bytes) -> bytes:
    """Do a job, and return its answer, even if that is an exception."""
    try:
        work, code, deck = pickle.loads(job)
        set_language(code)
        with card_names(deck):
            return _pickled((work(), None, ""))
    except Exception as error:
        return _pickled((None, error, traceback.format_exc()))


def read_answer(answer: bytes) -> Any:
    """What the work returned. Raises what it raised."""
    result, error, whence = pickle.loads(answer)
    if error is not None:
        raise error from RuntimeError(whence)
    return result


class _WholePickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Copies a `Text` so that it still follows a switch of language, and an error whatever its arguments."""

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Text):
            return _text, (type(value), value[:]), vars(value)
        if isinstance(value, Exception):
            return _error, (type(value), value.args), vars(value)
        return super().reducer_override(value)


def _text(kind: type[Text], words: str) -> Text:
    return str.__new__(kind, words)


def _error(kind: type[Exception], arguments: tuple[object, ...]) -> Exception:
    error = kind.__new__(kind)
    error.args = arguments
    return error


def _pickled(value: object) -> bytes:
    file = BytesIO()
    _WholePickler(file).dump(value)
    return file.getvalue()
