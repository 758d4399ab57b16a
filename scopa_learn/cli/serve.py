"""The commands that start a server: `scopa-learn` itself, `lab`, `teach` and `hub-server`."""

import errno
import gc
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from scopa_learn import paths
from scopa_learn.cli.common import DataDir, data_folder, fail, option
from scopa_learn.cli.stopping import stop_requests
from scopa_learn.cli.terminal import on_enter, open_browser, printing_aside
from scopa_learn.hosts.voila.kernels.forking import KernelForker
from scopa_learn.i18n import _

LOG_NAME = "server.log"
# Even at low priority a compile slows the first kernel and the browser, so they get this many seconds alone.
COMPILE_DELAY = 5

app = typer.Typer()

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, metavar="N", help=_("The port to serve on. By default, a free one.")),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=_("Only print the address."))]


def play(
    context: typer.Context, port: Port = None, no_browser: NoBrowser = False, data_dir: DataDir = None
) -> None:
    if context.invoked_subcommand:
        return
    folder = data_folder(context, data_dir)
    with _serving(folder, "scopa_learn.app.shell", port) as ([listener], say, serve):
        from scopa_learn.hosts.voila.address import url_of

        def announce() -> None:
            say(_("Scopa Learn is ready at {url}").format(url=url_of(listener)))
            say(_("Leave this window open while you play. Press Ctrl-C to stop."))
            if not no_browser:
                open_browser(url_of(listener))

        serve(paths.notebooks_dir() / "app.ipynb", on_ready=announce)
    typer.echo(_("Scopa Learn has stopped. Your games are saved."))


@app.command("lab", help=_("Open the notebooks in JupyterLab, and write lessons of your own."))
def _lab(
    context: typer.Context, port: Port = None, no_browser: NoBrowser = False, data_dir: DataDir = None
) -> None:
    from scopa_learn.hosts import lab

    folder = data_folder(context, data_dir)
    port, no_browser = given_before_or_after(context, port, no_browser)
    if port is not None:
        with listening(port) as [listener]:
            port = listener.getsockname()[1]
    _prepare_store(folder)  # app.ipynb saves in it
    try:
        lab.update_working_copy(folder)
    except OSError as error:
        _cannot_write(folder, error)
    typer.echo(
        _("Notebooks saved in {folder} appear in the course.").format(folder=paths.lessons_dir(folder))
    )
    typer.echo(_("Starting JupyterLab. Save your work before you press Ctrl-C to stop it."))
    os.environ[paths.DATA_DIR_VARIABLE] = str(folder)  # for app.ipynb
    with stop_requests() as should_stop:
        lab.run_lab(folder, port, open_browser=not no_browser, should_stop=should_stop)
    _settle_store(folder)


@app.command("teach", help=_("Serve a class, or a family, on the local network."))
def _teach(
    context: typer.Context,
    host: Annotated[
        str | None, option("ADDRESS", _("The address to give to pupils. By default, a guess."))
    ] = None,
    pupils: Annotated[
        int, typer.Option(min=0, max=100, metavar="N", help=_("How many pupils to get ready for."))
    ] = 30,
    most_pages: Annotated[
        int | None,
        typer.Option(min=1, max=200, metavar="N", help=_("The class is full with this many pages open.")),
    ] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    data_dir: DataDir = None,
) -> None:
    from scopa_learn.hosts.teach.network import likeliest_address

    folder, host = data_folder(context, data_dir), (host or "").strip()
    port, no_browser = given_before_or_after(context, port, no_browser)
    serving = _serving(folder, "scopa_learn.app.class_shell", port, host or likeliest_address())
    with serving as (listeners, say, serve):
        from scopa_learn.hosts.teach.server import ClassServer
        from scopa_learn.store import Store

        def announce() -> None:
            say(server.directions())
            on_enter(lambda: say(server.new_teacher_link()))
            if not no_browser:
                open_browser(server.teacher_link)

        with closing(Store.open(folder)) as store:
            server = ClassServer(store, listeners[0], host, pupils, most_pages)
            server.run(serve, on_ready=announce, on_warm=lambda: say(_("Ready for the whole class.")))
    typer.echo(_("Scopa Learn has stopped. Everyone's work is saved."))


@app.command("hub-server", help=_("Serve one user of a JupyterHub. The hub runs this itself."))
def _hub_server(
    context: typer.Context,
    teachers: Annotated[str, option("GROUP", _("The hub's group of teachers."))] = "teachers",
    idle_seconds: Annotated[
        int, typer.Option(min=1, metavar="N", help=_("Stop when no page has been open for so long."))
    ] = 600,
) -> None:
    if not os.environ.get("JUPYTERHUB_PUBLIC_HUB_URL", "").startswith("http") or not paths.database_url():
        text = _("This command is for a JupyterHub that has a public_url and sets {variable}.")
        fail(text.format(variable=paths.DATABASE_VARIABLE))
    with stop_requests() as should_stop:
        from scopa_learn.store import StoreError

        try:
            from scopa_learn.hosts.hub.server import HubServer
        except ModuleNotFoundError:
            fail(_("Install Scopa Learn with its {extra} extra.").format(extra="[hub]"))
        try:
            HubServer(data_folder(context, None), teachers, idle_seconds).serve(should_stop)
        except (StoreError, OSError) as error:
            fail(str(error))


def given_before_or_after(
    context: typer.Context, port: int | None, no_browser: bool
) -> tuple[int | None, bool]:
    """These two options, which may also come before the subcommand's name."""
    before = context.find_root().params
    return before["port"] if port is None else port, no_browser or before["no_browser"]


@contextmanager
def _serving(
    folder: Path, app_module: str, port: int | None, host: str = ""
) -> Iterator[tuple[list[socket.socket], Callable[[str], object], Callable[..., None]]]:
    """Get the data folder, the kernels and the coach ready, and tidy up after the server.

    Yields the listening sockets, a function that prints, and `run.serve` with its common arguments given.
    """

    def serve(notebook: Path, environment: dict[str, str] | None = None, **options: Any) -> None:
        variables = {**coach.environment, paths.DATA_DIR_VARIABLE: str(folder), **(environment or {})}
        options |= {"log_file": folder / LOG_NAME, "forker": forker, "should_stop": should_stop}
        run.serve(notebook, *listeners, environment=variables, **options)

    # The forker comes first, so that it imports the app while this process imports the server.
    with (
        stop_requests() as should_stop,
        KernelForker(app_module) as forker,
        listening(port, host) as listeners,
    ):
        _prepare_store(folder)
        gc.disable()  # it would find nothing, and take a quarter of the imports' time
        from scopa_learn.coach.service.pool import CoachPool
        from scopa_learn.hosts.voila import run

        gc.freeze()
        gc.enable()
        if should_stop():
            raise typer.Exit
        with printing_aside(typer.echo) as say, CoachPool(compile_delay=COMPILE_DELAY) as coach:
            yield listeners, say, serve
    _settle_store(folder)


@contextmanager
def listening(port: int | None, host: str = "") -> Iterator[list[socket.socket]]:
    """Sockets that listen on `host`, if one is given, and on loopback."""
    from scopa_learn.hosts.teach.network import addresses_to_serve
    from scopa_learn.hosts.voila.address import LOOPBACK, listen_at

    try:
        listeners = listen_at(port, addresses_to_serve(host or LOOPBACK))
    except (OSError, UnicodeError) as error:
        if isinstance(error, socket.gaierror | UnicodeError) or error.errno == errno.EADDRNOTAVAIL:
            text = _("{host} is not an IPv4 address of this computer. Leave out --host to be shown them.")
            fail(text.format(host=host))
        if error.errno == errno.EADDRINUSE:
            fail(_("Port {port} is already in use. Leave out --port to get a free one.").format(port=port))
        fail(_("Cannot serve on port {port}: {reason}.").format(port=port, reason=error.strerror))
    with ExitStack() as stack:
        yield list(map(stack.enter_context, listeners))


def _prepare_store(folder: Path) -> None:
    """Create or migrate the database once, before kernels can race to do it."""
    from scopa_learn.store.backup.folder import require_usable
    from scopa_learn.store.database import Database, StoreError

    try:
        require_usable(folder)
        with closing(Database(folder)) as database:
            database.finish_deleting()
        (folder / LOG_NAME).touch()
    except StoreError as error:
        fail(str(error))
    except OSError as error:
        _cannot_write(folder, error)


def _settle_store(folder: Path) -> None:
    """Leave everything that was saved in the database's one file."""
    from scopa_learn.store.database import FILE_NAME
    from scopa_learn.store.sqlite.file import fold_in_log

    if not paths.database_url():
        fold_in_log(folder / FILE_NAME)


def _cannot_write(folder: Path, error: OSError) -> NoReturn:
    fail(_("Cannot write to {folder}: {reason}.").format(folder=folder, reason=error.strerror))
