"""Every drill, and the exercise that a stored item stands for."""

from scopa_learn.course.drills import capturing, naming, primiera, remembering, safety
from scopa_learn.course.steps.step import Step
from scopa_learn.game import read_round
from scopa_learn.store.memory import Item
from scopa_learn.widgets.faces import Look, named_as

_ALL = (naming.DRILL, capturing.DRILL, primiera.DRILL, safety.DRILL, remembering.DRILL)
DRILLS = {drill.id: drill for drill in _ALL}
DRILL_OF = {kind.id: drill for drill in DRILLS.values() for kind in drill.kinds}
KINDS = {kind.id: kind for drill in DRILLS.values() for kind in drill.kinds}


def build(item: Item, look: Look = Look.CORNERS) -> Step:
    """A new step for a drill's item. It names cards as `look` shows them, unless the drill keeps its own."""
    with named_as(Look.CORNERS if DRILL_OF[item.kind].keeps_look else look):
        return KINDS[item.kind].build(read_round(item.subject), item.detail)
