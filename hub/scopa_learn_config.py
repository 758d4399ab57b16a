"""Makes a JupyterHub serve Scopa Learn and nothing else. jupyterhub_config.py loads it; leave it as it is."""

import argparse
import atexit
import json
import os
import sys
from contextlib import ExitStack, closing

from jupyterhub import orm, roles
from jupyterhub.app import JupyterHub
from jupyterhub.spawner import LocalProcessSpawner

from scopa_learn import paths
from scopa_learn.app.environment import GROUPS_VARIABLE
from scopa_learn.coach.service.pool import CoachPool
from scopa_learn.store import Store, StoreError
from scopa_learn.store.sessions import SCHOOL_DAY

c = get_config()  # noqa: F821
hub = JupyterHub.instance()
add_listed_members = hub.init_groups


def listed_groups(user):
    """The groups in which `load_groups` names this user."""
    found = []
    for group, entry in hub.load_groups.items():
        names = entry.get("users", []) if isinstance(entry, dict) else entry
        if user.name in map(hub.authenticator.normalize_username, names):
            found.append(group)
    return found


def hand_over_classes():
    """Classes that are older than their ownership go to all who could open them."""
    options = argparse.ArgumentParser()
    options.add_argument("--teachers", default="teachers")
    group = orm.Group.find(hub.db, options.parse_known_args(c.Spawner.get("args", []))[0].teachers)
    with closing(Store.open(paths.data_dir())) as store:
        store.classes.hand_over([user.name for user in group.users] if group else [])


async def init_groups():
    """In place of the hub's own, which only ever adds, and refuses an authenticator that manages groups."""
    hand_over_classes()
    if not hub.authenticator.manage_groups:
        await add_listed_members()
    for user in hub.db.query(orm.User).all():
        if not hub.authenticator.manage_groups:
            user.groups = [group for group in user.groups if group.name in listed_groups(user)]
        if user.admin and user.name not in hub.authenticator.admin_users:
            user.admin = False
            roles.strip_role(hub.db, user, orm.Role.find(hub.db, "admin"))
    hub.db.commit()


class AppSpawner(LocalProcessSpawner):
    """Runs every server under the hub's own account. Nobody can run code, so nobody needs a Unix account."""

    def make_preexec_fn(self, name):
        return None

    def user_env(self, env):
        # An authenticator that manages groups knows nothing of the names in `load_groups`.
        listed = listed_groups(self.user) if self.authenticator.manage_groups else []
        return {**env, GROUPS_VARIABLE: json.dumps(listed)}


if not paths.database_url():
    sys.exit(f"Set {paths.DATABASE_VARIABLE} to the URL of the school's PostgreSQL database.")
try:
    Store.open(paths.data_dir()).close()  # a wrong URL shows now, and no pupil waits for a migration
except StoreError as error:
    sys.exit(str(error))

# One coach for all the servers, with half of the cores.
running = ExitStack()
atexit.register(running.close)
coach = running.enter_context(CoachPool(max((os.cpu_count() or 1) // 2, 1)))

hub.init_groups = init_groups
c.JupyterHub.spawner_class = AppSpawner
c.Spawner.cmd = [sys.executable, "-P", "-m", "scopa_learn", "hub-server"]
c.Spawner.environment = {
    **coach.environment,
    paths.DATABASE_VARIABLE: paths.database_url(),
    paths.DATA_DIR_VARIABLE: str(paths.data_dir()),
}
c.Spawner.http_timeout = 180  # a whole class starts its servers at once
c.JupyterHub.shutdown_on_logout = True  # so that a tab left open on a shared device stops working
c.JupyterHub.cookie_max_age_days = SCHOOL_DAY.total_seconds() / 86_400  # any device may be a shared one
