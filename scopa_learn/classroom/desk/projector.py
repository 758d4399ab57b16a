"""What the class sees on the wall while it joins: the address, the code and who is in."""

import segno
from markupsafe import Markup

from scopa_learn.classroom.desk.pupil_list import PupilListPage
from scopa_learn.classroom.room import Room
from scopa_learn.i18n import _
from scopa_learn.store.codes import spaced


class ProjectorPage(PupilListPage):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.title, self.code = _("Join the class"), spaced(self.group.code)
        self.address = room.visit.address.split("://")[-1]
        link = f"{room.visit.link_base}/join/{self.group.code}"
        self.qr = Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff"))
