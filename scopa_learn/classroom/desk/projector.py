"""What the class sees on the wall while it joins: the address, the code and who is in."""

from markupsafe import Markup

from scopa_learn.classroom.desk.pupil_list import PupilListPage
from scopa_learn.classroom.room import Room
from scopa_learn.i18n import _
from scopa_learn.store.codes import spaced


class ProjectorPage(PupilListPage):
    def __init__(self, room: Room) -> None:
        import segno  # pupils' kernels never need it

        super().__init__(room)
        self.title, self.code = _("Join the class"), spaced(self.group.code)
        self.address = room.visit.address.split("://")[-1]
        own_server = "/hub/user-redirect" if room.visit.on_hub else ""
        link = f"{room.visit.address}{own_server}/join/{self.group.code}"
        self.qr = Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff"))


def open_projector(room: Room, address: list[str]) -> ProjectorPage | None:
    return None if address else ProjectorPage(room)
