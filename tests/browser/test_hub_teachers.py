"""The hub's configuration says who teaches."""

import sqlite3
from contextlib import closing

import pytest

from scripts.hub import Hub

FORMER_TEACHER = """
c.JupyterHub.load_groups = {"teachers": {"users": ["Rossi"]}}
c.Authenticator.admin_users = set()
"""
MANAGED = """
from jupyterhub.auth import DummyAuthenticator

class School(DummyAuthenticator):
    async def authenticate(self, handler, data):
        return {"name": data["username"], "groups": ["teachers"] if data["username"] == "bruni" else []}

c.JupyterHub.authenticator_class = School
c.Authenticator.manage_groups = True
"""


def roles_in(folder):
    with closing(sqlite3.connect(folder / "jupyterhub.sqlite")) as hub:
        teachers = hub.execute("SELECT name FROM users JOIN user_group_map ON id = user_id").fetchall()
        admins = hub.execute(
            "SELECT users.name FROM users JOIN user_role_map ON users.id = user_id"
            " JOIN roles ON roles.id = role_id WHERE users.admin OR roles.name = 'admin' GROUP BY users.name"
        ).fetchall()
    return [name for (name,) in teachers], [name for (name,) in admins]


@pytest.fixture
def hub(cluster, tmp_path, request):
    """Makes a hub with further settings. Each has the data of the one before."""
    url = cluster.create(request.node.name[:30])
    return lambda settings="": Hub(tmp_path, url, settings)


def test_a_name_deleted_from_the_configuration_loses_its_rights(hub, tmp_path):
    with hub():
        assert roles_in(tmp_path) == (["verdi"], ["verdi"])
    with hub(FORMER_TEACHER):
        assert roles_in(tmp_path) == (["rossi"], [])


def test_an_authenticator_that_manages_groups_adds_to_the_listed_teachers(hub):
    with hub(MANAGED) as running:
        asked = {
            name: running.sign_in(name).get("/join").status_code == 200 for name in ("verdi", "bruni", "anna")
        }
    assert asked == {"verdi": False, "bruni": False, "anna": True}  # for a class code
