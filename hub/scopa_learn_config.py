"""Makes a JupyterHub serve Scopa Learn and nothing else. jupyterhub_config.py loads it; leave it as it is."""

import atexit
import os
import sys
from contextlib import ExitStack

from jupyterhub.spawner import LocalProcessSpawner

from scopa_learn import paths
from scopa_learn.coach.pool import CoachPool
from scopa_learn.store import Store, StoreError

c = get_config()  # noqa: F821


class AppSpawner(LocalProcessSpawner):
    """Runs every server under the hub's own account. Nobody can run code, so nobody needs a Unix account."""

    def make_preexec_fn(self, name):
        return None

    def user_env(self, env):
        return env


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

c.JupyterHub.spawner_class = AppSpawner
c.Spawner.cmd = [sys.executable, "-P", "-m", "scopa_learn", "hub-server"]
c.Spawner.environment = {
    **coach.environment,
    paths.DATABASE_VARIABLE: paths.database_url(),
    paths.DATA_DIR_VARIABLE: str(paths.data_dir()),
}
c.Spawner.http_timeout = 180  # a whole class starts its servers at once
c.JupyterHub.shutdown_on_logout = True  # so that a tab left open on a shared device stops working
