"""What a hub's server does by itself. tests/browser/test_hub.py has the real hub."""

import subprocess
import sys

from scopa_learn.hosts.hub.sign_in import HubSignIn


def test_the_role_follows_the_hubs_group_and_ends_the_old_session(store):
    hub, groups = HubSignIn(store, None, login="anna", teachers="staff", host="localhost"), ["teachers"]
    hub.user = lambda handler: {"groups": groups}
    assert hub.token(None) is None
    anna = store.pupils.join_as(store.classes.create("3B").id, "Anna", "anna")
    as_pupil = hub.token(None)
    assert (hub.token(None), hub.visitor(as_pupil).person) == (as_pupil, anna.id)
    groups.append("staff")
    as_teacher = hub.token(None)
    assert (hub.visitor(as_pupil), hub.visitor(as_teacher).is_teacher) == (None, True)
    groups.clear()
    assert (hub.visitor(hub.token(None)).person, hub.visitor(as_teacher)) == (anna.id, None)


def test_the_command_says_that_it_needs_a_hub():
    done = subprocess.run([sys.executable, "-m", "scopa_learn", "hub-server"], capture_output=True, text=True)
    assert (done.returncode, done.stderr.startswith("This command is for a JupyterHub")) == (1, True)
