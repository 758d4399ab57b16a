"""`scopa-learn site`."""

import socket
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from scopa_learn.cli.common import INTERRUPTED, fail, option
from scopa_learn.cli.serve import NoBrowser, Port, given_before_or_after, listening
from scopa_learn.cli.stopping import stop_requests
from scopa_learn.cli.terminal import open_browser
from scopa_learn.i18n import _

app = typer.Typer()


@app.command("site", help=_("Write the app as a website, which needs no server and works offline."))
def site(
    context: typer.Context,
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help=_("A new or empty folder, or an earlier site to replace."))
    ],
    lessons: Annotated[
        list[Path] | None, option("DIR", _("Add the lessons in this folder. It can be repeated."))
    ] = None,
    pack: Annotated[
        list[Path] | None, option("FILE", _("Add this pack of puzzles. It can be repeated."))
    ] = None,
    serve: Annotated[bool, typer.Option("--serve", help=_("Then show the site on this computer."))] = False,
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    port, no_browser = given_before_or_after(context, port, no_browser)
    if port is not None and not serve:
        fail(_("--port is for a preview. Add --serve."))
    folder = folder.expanduser().resolve()
    with ExitStack() as stack:
        listeners = stack.enter_context(listening(port)) if serve else []  # a busy port is named at once
        version = _build(folder, lessons or [], pack or [])
        typer.echo(_("The site is in {folder}").format(folder=folder))
        if serve:
            _preview(folder, version, listeners[0], no_browser)
        else:
            typer.echo(_("Put that folder on any web host. To try it first, add --serve."))


def _build(folder: Path, lessons: list[Path], packs: list[Path]) -> str:
    from scopa_learn.hosts.site.build.tools import BuildError

    try:
        from scopa_learn.hosts.site.build.steps import build_site

        lessons, packs = ([path.expanduser().absolute() for path in paths] for paths in (lessons, packs))
        return build_site(folder, lessons, packs, say=typer.echo)
    except BuildError as error:
        fail(str(error))
    except OSError as error:
        fail(_("The site could not be built: {reason}").format(reason=error))
    except KeyboardInterrupt:
        fail(_("Stopped. Run the same command again to build the site."), INTERRUPTED)


def _preview(folder: Path, version: str, listener: socket.socket, no_browser: bool) -> None:
    import asyncio

    from scopa_learn.hosts.site.preview import preview, preview_path
    from scopa_learn.hosts.voila.address import url_of

    url = url_of(listener) + preview_path(version)
    with stop_requests() as should_stop:
        typer.echo(_("The preview is at {url}").format(url=url))
        typer.echo(_("Only this computer can open it. Press Ctrl-C to stop."))
        if not no_browser:
            open_browser(url)
        asyncio.run(preview(folder, version, listener, should_stop))
