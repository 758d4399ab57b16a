"""The lessons' Markdown as clean HTML, so that a browser needs none of the libraries which make that."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from scopa_learn.course.lessons.markdown import render
from scopa_learn.course.lessons.notebook import read_notebook
from scopa_learn.course.lessons.prose import RENDERED
from scopa_learn.hosts.site.build.contents import NOTEBOOKS, Contents
from scopa_learn.i18n import LANGUAGES, catalog_of
from scopa_learn.i18n.po import read_catalog


def add_prose(contents: Contents) -> None:
    """Add the HTML of every Markdown cell of the notebooks that are in the site, in each language."""
    bundle = contents.bundles["app"]
    with TemporaryDirectory() as scratch:
        for name in bundle:
            if name.startswith(NOTEBOOKS):
                Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, name).write_bytes(bundle[name])
        notebooks = (path for path in Path(scratch).rglob("*") if path.suffix.lower() == ".ipynb")
        texts = {text for notebook in notebooks for text in _texts_of(notebook)}
    rendered = {text: render(text) for text in sorted(texts)}
    bundle[NOTEBOOKS + RENDERED] = json.dumps(rendered, ensure_ascii=False).encode()


def _texts_of(notebook: Path) -> set[str]:
    cells = [(cell.id, cell.source) for cell in read_notebook(notebook)[1] if not cell.is_code]
    catalogs = [read_catalog(catalog_of(notebook, code)) for code in LANGUAGES]
    translations = {catalog[cell][0] for catalog in catalogs for cell in cells if cell in catalog}
    return translations | {source for _id, source in cells}
