"""`scopa-learn hub-server`: the server that a JupyterHub starts for each user, in place of Jupyter's."""

import json
import os
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

import jupyterhub
from jupyterhub.services.auth import HubOAuth

from scopa_learn import paths
from scopa_learn.app.environment import ADDRESS_VARIABLE, GROUPS_VARIABLE, LINK_VARIABLE
from scopa_learn.coach.service import wire
from scopa_learn.coach.service.pool import CoachPool
from scopa_learn.hosts.hub.joining import joining_routes
from scopa_learn.hosts.hub.sign_in import HubSignIn
from scopa_learn.hosts.teach.server import NOTEBOOK
from scopa_learn.hosts.voila import run
from scopa_learn.hosts.voila.address import LOOPBACK, listen
from scopa_learn.hosts.voila.admission import Limits
from scopa_learn.store import Store, StoreError

# A spare beside each open page would add half again to what a learner costs.
_LIMITS = Limits(expected=1, pupils=3, spares=0)
_TRUST_SECONDS = 60  # for so long the hub's last word on a user stands


@dataclass(frozen=True, slots=True)
class HubServer:
    """A server that stops when no page has been open for `idle_seconds`. The hub restarts it on request."""

    folder: Path
    teachers: str
    idle_seconds: float

    def serve(self, should_stop: Callable[[], bool]) -> None:
        login = os.environ["JUPYTERHUB_USER"]
        address = os.environ["JUPYTERHUB_PUBLIC_HUB_URL"].removesuffix("/hub/")
        own = urlsplit(os.environ["JUPYTERHUB_SERVICE_URL"])
        auth = HubOAuth.instance(cache_max_age=_TRUST_SECONDS)
        environment = {paths.DATA_DIR_VARIABLE: str(self.folder), ADDRESS_VARIABLE: address}
        environment[LINK_VARIABLE] = f"{address}/hub/user-redirect"
        with ExitStack() as stack:
            store = stack.enter_context(closing(Store.open(self.folder, stay_connected=False)))
            (logs := self.folder / "logs").mkdir(exist_ok=True)
            if wire.PORT_VARIABLE not in os.environ:  # no shared coach is within reach, as in a pod
                environment |= stack.enter_context(CoachPool(1)).environment
            host = urlsplit(address).hostname or ""
            groups = json.loads(os.environ.get(GROUPS_VARIABLE, "[]"))
            sign_in = HubSignIn(store, auth, login=login, teachers=self.teachers, host=host, groups=groups)
            run.serve(
                NOTEBOOK,
                stack.enter_context(listen(own.port, own.hostname or LOOPBACK)),
                environment=environment,
                log_file=logs / f"{quote(login, safe='@')}.log",
                on_ready=lambda: None,
                should_stop=should_stop,
                sign_in=sign_in,
                routes=joining_routes(sign_in),
                limits=_LIMITS,
                base_url=auth.base_url,
                idle_seconds=self.idle_seconds,
                headers={"X-JupyterHub-Version": jupyterhub.__version__},  # or the hub warns at each start
            )
            with suppress(StoreError):  # its token goes with this process anyway
                sign_in.end_session()
