"""The page that a visitor opens."""

from collections.abc import Mapping

from scopa_learn.hosts.site.build.contents import Contents, Files


def add_page(contents: Contents) -> None:
    """Add the page's files that belong to a version."""
    contents.files["page.js"] = contents.files.get(
        "page.js", b'new Worker(new URL("app_worker.js", import.meta.url), { type: "module" });'
    )


def top_files(version: str, files: Mapping[str, bytes]) -> Files:
    """The files beside the folder `version`, which holds `files`."""
    script = f'<script type="module" src="{version}/page.js"></script>'
    return {"index.html": f'<!doctype html><meta charset="utf-8"><title>Scopa Learn</title>{script}'.encode()}
