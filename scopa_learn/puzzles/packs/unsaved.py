"""What has been typed and chosen in the puzzle maker, kept until the puzzle is saved."""

from dataclasses import asdict, dataclass

from scopa_learn.store import Store

DRAFT = "puzzle-maker"  # one for each position, so that tabs do not disturb each other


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
    forms = (store.drafts.load(DRAFT, lambda fields: Form(**fields), key) for key in (position, None))
    return next(filter(None, forms), Form())


def keep_form(store: Store, position: str, form: Form) -> None:
    store.drafts.keep(DRAFT, asdict(form), position)
