"""Works a step through its widget. It parses no frames, as the course has hundreds of steps."""

from markupsafe import escape

from tests.visitor import Visitor


class Solver(Visitor):
    def __init__(self, step):
        super().__init__(step.widget)
        self.step = step

    def press(self, *parts, **fields):
        action = ":".join(map(str, parts))
        assert f'="{action}"' in self.frames[-1], f"{action} is not on offer"
        self.deliver(self.message(action=action, fields=fields))

    def play(self, move):
        self.press("tap_hand", move.card)
        for card in move.taken:
            self.press("tap_table", card)
        if self.step.table.selected:  # a discard, or a capture that could still grow
            self.press("tap_hand", move.card)

    def type(self, number):
        self.press("check", number=f"{number:g}")

    def hear(self, tone):
        """What the status line says, which must be in this tone."""
        message = self.step.message
        assert message.text
        assert f'data-tone="{tone}"><span>{escape(message.text)}' in self.frames[-1], message
        return message.text

    def use_up_hints(self, hints):
        """Each of the author's hints in turn or else any nudge, and then the one that gives the answer."""
        for hint in hints:
            self.press("hint")
            assert self.hear("hint") == hint.text
        self.press("hint")
        if not hints and self.hear("hint").endswith("The next hint gives the answer."):
            self.press("hint")
        return self.hear("hint")
