"""The pupils of a class: listing, joining, renaming, merging and removing them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from scopa_learn.i18n import _
from scopa_learn.store.codes import PERSONAL_CODE_LENGTH, read_code, unused_code
from scopa_learn.store.database import Queries, StoreError, new_id, put, tell_class
from scopa_learn.store.deleting import delete_whole
from scopa_learn.store.hand_ins import discard_signed
from scopa_learn.store.logins import give_login
from scopa_learn.store.merging import merge_learners
from scopa_learn.store.names import checked_name, name_key, name_words
from scopa_learn.store.schema.classes import classes, former_names, logins, pupils, sessions
from scopa_learn.store.schema.learning import learners

LONGEST_PUPIL_NAME = 80
MOST_PUPILS = 2000


@dataclass(frozen=True, slots=True)
class Pupil:
    id: int  # as a learner
    name: str
    code: str | None  # None until the name is claimed
    namesake: int = 1  # tells apart pupils of the same name, in the order of the list
    login: str | None = None  # the hub's user who claimed the name

    @property
    def label(self) -> str:
        return self.name if self.namesake == 1 else f"{self.name} ({self.namesake})"


class Pupils(Queries):
    """Queries on pupils. Each change takes the class's id too, so that it cannot reach another class."""

    def of(self, class_id: int) -> list[Pupil]:
        """The class's pupils, in the order in which they were added."""
        return self._database.read(_of, class_id)

    def labels(self, class_id: int) -> dict[int, str]:
        """What each pupil is called, by their id."""
        return {pupil.id: pupil.label for pupil in self.of(class_id)}

    def counts(self) -> dict[int, int]:
        """How many pupils each class has, if it has any."""
        query = select(pupils.c.class_id, func.count()).group_by(pupils.c.class_id)
        return {row[0]: row[1] for row in self._database.rows(query)}

    def find(self, class_id: int, learner_id: int) -> Pupil | None:
        return next((pupil for pupil in self.of(class_id) if pupil.id == learner_id), None)

    def by_code(self, typed: str) -> int | None:
        """The learner whose personal code this is."""
        found: int | None = self._database.value(select(pupils.c.learner_id).filter_by(code=read_code(typed)))
        return found

    def could_be(self, class_id: int, typed: str) -> list[Pupil]:
        """The pupils whom a typed name may mean, joined or not, the closest first.

        Order, case and accents do not count. Nor does a word more or less, such as a middle name.
        """
        words = set(name_words(typed))
        known = self._database.read(_known_names, class_id)
        distances: dict[Pupil, int] = {}
        for pupil, _bearer, name in known:
            if (theirs := set(name_words(name))) <= words or words <= theirs:
                distances[pupil] = min(len(words ^ theirs), distances.get(pupil, len(words ^ theirs)))
        return sorted(distances, key=distances.__getitem__)

    def known_as(self, class_id: int, fits: Callable[[str], bool]) -> list[Pupil]:
        """The pupils whose name fits. If there are none, those whose label or former name does."""
        known = self._database.read(_known_names, class_id)
        fitting = [each for each in known if fits(each.name)]
        present = [each.pupil for each in fitting if each.name == each.pupil.name]
        labelled = (each.pupil for each in known if each.pupil.namesake > 1 and fits(each.pupil.label))
        return list(dict.fromkeys(present or [*labelled, *(each.pupil for each in fitting)]))

    def matching(self, class_id: int, names: Sequence[str]) -> list[Pupil | None]:
        """For each name of a list, the pupil whom it stands for, or None if it is new to the class."""
        return _matching(self._database.read(_known_names, class_id), names)

    def add_list(self, class_id: int, names: Iterable[str], namesakes: Iterable[str] = ()) -> list[str]:
        """Add those of `names` who are not in the class yet, and all `namesakes`. Returns who was added."""
        listed = [checked_name(name, LONGEST_PUPIL_NAME) for name in names]
        more = [checked_name(name, LONGEST_PUPIL_NAME) for name in namesakes]
        with self._database.writing_for_class(class_id) as connection:
            known = _known_names(connection, class_id)
            matches = zip(listed, _matching(known, listed), strict=True)
            new = [name for name, pupil in matches if pupil is None] + more
            _require_room(len({each.pupil for each in known}) + len(new))
            for name in new:
                _add(connection, class_id, name)
        return new

    def claim(self, class_id: int, learner_id: int, login: str | None = None) -> Pupil:
        """Join a class as a pupil who is on its list."""
        with self._database.writing() as connection:
            _require_joining(connection, class_id)
            return _claim(connection, _member(connection, class_id, learner_id), login)

    def join_as(self, class_id: int, typed: str, login: str | None = None) -> Pupil:
        """Join under a typed name. One that is on the list is claimed, not added again."""
        name = checked_name(typed, LONGEST_PUPIL_NAME)
        with self._database.writing() as connection:
            _require_joining(connection, class_id)
            present = _of(connection, class_id)
            alike = [pupil for pupil in present if name_key(name) in map(name_key, (pupil.name, pupil.label))]
            if alike:
                return _claim(connection, min(alike, key=lambda pupil: pupil.code is not None), login)
            _require_room(len(present) + 1)
            return _claim(connection, Pupil(_add(connection, class_id, name), name, None), login)

    def rename(self, class_id: int, learner_id: int, typed: str) -> None:
        name = checked_name(typed, LONGEST_PUPIL_NAME)
        with self._database.writing_for_class(class_id) as connection:
            _remember(connection, learner_id, learner_id, _member(connection, class_id, learner_id).name)
            connection.execute(update(learners).where(learners.c.id == learner_id).values(name=name))

    def merge(self, class_id: int, kept_id: int, merged_id: int) -> None:
        """Make one pupil of two, with the work and sign-ins of both and the name of the first.

        The personal code is the first's too, unless only the second has joined.
        """
        if kept_id == merged_id:
            raise StoreError(_("Choose two different pupils."))
        with self._database.writing_for_class(class_id) as connection:
            kept, merged = _member(connection, class_id, kept_id), _member(connection, class_id, merged_id)
            # "Neri Sara" is a way to type Sara Neri's line. Any other name may have a line of its own.
            is_retyped = kept.name != merged.name and name_words(kept.name) == name_words(merged.name)
            if not is_retyped:
                _remember(connection, kept_id, merged_id, merged.name)
            merge_learners(connection, kept_id, merged_id)
            connection.execute(
                update(pupils).filter_by(learner_id=kept_id).values(code=kept.code or merged.code)
            )

    def reset(self, class_id: int, learner_id: int) -> None:
        """Sign a pupil out everywhere and free their name to be claimed again. Their work stays."""
        with self._database.writing_for_class(class_id) as connection:
            _member(connection, class_id, learner_id)
            for table in (sessions, logins):
                connection.execute(delete(table).filter_by(learner_id=learner_id))
            connection.execute(update(pupils).filter_by(learner_id=learner_id).values(code=None))

    def remove(self, class_id: int, learner_id: int) -> None:
        """Delete a pupil with all their work."""
        with self._database.writing_for_class(class_id) as connection:
            words = name_words(_member(connection, class_id, learner_id).name)
            delete_whole(connection, learners, learners.c.id == learner_id)
            if all(name_words(other.name) != words for other in _of(connection, class_id)):
                discard_signed(connection, class_id, words)


class _KnownName(NamedTuple):
    pupil: Pupil
    bearer: int  # the pupil's own id, or that of a pupil who was merged into them
    name: str


def _known_names(connection: Connection, class_id: int) -> list[_KnownName]:
    """Every pupil's name, and then the former ones."""
    present = {pupil.id: pupil for pupil in _of(connection, class_id)}
    query = select(former_names).join(pupils, pupils.c.learner_id == former_names.c.learner_id)
    former = connection.execute(query.where(pupils.c.class_id == class_id).order_by(former_names.c.bearer))
    return [
        *(_KnownName(pupil, pupil.id, pupil.name) for pupil in present.values()),
        *(_KnownName(present[row[0]], *row[1:]) for row in former if row[0] in present),
    ]


def _matching(known: Sequence[_KnownName], names: Sequence[str]) -> list[Pupil | None]:
    """The pupil for each name. One listed twice is two pupils. "Rossi Mario" may be Mario Rossi."""
    found: list[Pupil | None] = [None] * len(names)
    taken = set()
    current = [each for each in known if each.name == each.pupil.name]
    for key, among in product((name_key, name_words), (current, known)):
        alike = defaultdict[object, list[_KnownName]](list)
        for each in reversed(among):
            alike[key(each.name)].append(each)
        for place, name in enumerate(names):
            candidates = alike[key(name)]
            while candidates and found[place] is None:
                if (each := candidates.pop()).bearer not in taken:
                    taken.add(each.bearer)
                    found[place] = each.pupil
    return found


def _remember(connection: Connection, learner_id: int, bearer: int, name: str) -> None:
    put(connection, former_names, {"learner_id": learner_id, "bearer": bearer, "name": name})


def _of(connection: Connection, class_id: int) -> list[Pupil]:
    query = select(learners.c.id, learners.c.name, pupils.c.code, logins.c.name.label("login"))
    query = query.join_from(pupils, learners).outerjoin(logins)
    rows = connection.execute(query.where(pupils.c.class_id == class_id).order_by(learners.c.id)).all()
    keys = [name_key(row.name) for row in rows]
    names, seen, found = set(keys), Counter[str](), []
    for row, key in zip(rows, keys, strict=True):
        seen[key] += 1
        while seen[key] > 1 and f"{key} ({seen[key]})" in names:  # somebody is really called "Anna (2)"
            seen[key] += 1
        found.append(Pupil(row.id, row.name, row.code, seen[key], row.login))
    return found


def _member(connection: Connection, class_id: int, learner_id: int) -> Pupil:
    for pupil in _of(connection, class_id):
        if pupil.id == learner_id:
            return pupil
    raise StoreError(_("That pupil is no longer in the class."))


def _add(connection: Connection, class_id: int, name: str) -> int:
    learner_id = new_id(connection, insert(learners).values(name=name))
    connection.execute(insert(pupils).values(learner_id=learner_id, class_id=class_id))
    return learner_id


def _claim(connection: Connection, pupil: Pupil, login: str | None) -> Pupil:
    if pupil.code is not None:
        text = _("Someone has already joined as {name}. If that was you, use your personal code.")
        if login:
            text = _("Someone has already joined as {name}. Ask your teacher.")
        raise StoreError(text.format(name=pupil.label))
    if login:
        give_login(connection, pupil.id, login)
    code = unused_code(connection, pupils.c.code, PERSONAL_CODE_LENGTH)
    connection.execute(update(pupils).filter_by(learner_id=pupil.id).values(code=code))
    return replace(pupil, code=code, login=login)


def _require_joining(connection: Connection, class_id: int) -> None:
    tell_class(connection, class_id)
    if not connection.scalar(select(classes.c.joining).where(classes.c.id == class_id)):
        raise StoreError(_("Joining is closed. Ask your teacher to open it."))


def _require_room(pupils_then: int) -> None:
    if pupils_then > MOST_PUPILS:
        raise StoreError(_("A class can have up to {most} pupils.").format(most=MOST_PUPILS))
