"""What the players of a match between several people are called: at its table, in Games and in its review."""

from collections import Counter
from collections.abc import Mapping, Sequence

from scopa_learn.i18n import _, joined


def full_names(learners: Sequence[int | None], labels: Mapping[int, str]) -> list[str]:
    """A name for each seat. None is the computer, and a learner with no label is the teacher."""
    return [labels.get(learner, _("Teacher")) if learner else _("Computer") for learner in learners]


def short_names(learners: Sequence[int | None], labels: Mapping[int, str]) -> list[str]:
    """First names where they tell the players apart, and a number for each of several computers."""
    names = full_names(learners, labels)
    firsts = Counter(name.split()[0] for name in names)
    short = []
    for player, (learner, name) in enumerate(zip(learners, names, strict=True), 1):
        if learner in labels and firsts[name.split()[0]] == 1:
            short.append(name.split()[0])
        elif learner is None and learners.count(None) > 1:
            short.append(joined(" ", [name, learners[:player].count(None)]))
        else:
            short.append(name)
    return short
