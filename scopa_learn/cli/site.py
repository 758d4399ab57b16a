"""`scopa-learn site`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa_learn.cli.common import fail
from scopa_learn.i18n import _

app = typer.Typer()


@app.command("site", help=_("Write the app as a website, which needs no server and works offline."))
def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help=_("A new or empty folder, or an earlier site to replace."))
    ],
) -> None:
    from scopa_learn.hosts.site.build.steps import build_site
    from scopa_learn.hosts.site.build.tools import BuildError

    folder = folder.expanduser().resolve()
    try:
        build_site(folder)
    except BuildError as error:
        fail(str(error))
    typer.echo(_("The site is in {folder}").format(folder=folder))
