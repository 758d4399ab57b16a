"""What has been typed and chosen in the puzzle maker, kept until the puzzle is saved."""

import json
from dataclasses import asdict, dataclass

from scopa_learn.store import Store

SETTING = "puzzle_maker"  # JSON: the forms by their positions' codes, the latest last
KEPT = 5  # positions, so that tabs which make different puzzles do not disturb each other


@dataclass(frozen=True)
class Form:
    goal: str = ""
    face_up: bool = False
    title: str = ""
    explanation: str = ""
    pack: str = ""  # a pack's id, or "new"
    pack_name: str = ""


def load_form(store: Store, position: str) -> Form:
    """The form as it was left at this position. A changed position carries on with the latest."""
    forms = _forms(store)
    return forms.get(position) or next(reversed(forms.values()), Form())


def keep_form(store: Store, position: str, form: Form) -> None:
    others = [(code, kept) for code, kept in _forms(store).items() if code != position]
    latest = [*others, (position, form)][-KEPT:]
    store.save_setting(SETTING, json.dumps({code: asdict(kept) for code, kept in latest}))


def _forms(store: Store) -> dict[str, Form]:
    try:
        return {code: Form(**form) for code, form in json.loads(store.settings().get(SETTING, "{}")).items()}
    except (ValueError, TypeError):  # only a scratch pad, which another version may have written
        return {}
