"""The page that a visitor opens, and what lets a browser install it and keep it."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from scopa_learn import art
from scopa_learn.app.shell import App
from scopa_learn.hosts.site.build.contents import Contents, Files
from scopa_learn.hosts.site.build.page.first_paint import first_paint
from scopa_learn.hosts.site.build.page.icons import coin_address, icon
from scopa_learn.i18n import LANGUAGES, in_every_language
from scopa_learn.paths import PUBLISHED_LESSONS
from scopa_learn.widgets.assets import styles
from scopa_learn.widgets.templates import templates

_HERE = Path(__file__).parent
_VERSION = "SITE_VERSION"  # stands for the version, which is a digest of the page among the rest
_MANIFEST = {
    "name": "Scopa Learn",
    "short_name": "Scopa",
    "description": "Learn Scopa, Italy's favourite card game, with short lessons and a coach that explains.",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "theme_color": "#10291f",
    "background_color": "#10291f",
    "icons": [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ],
}


def add_page(contents: Contents) -> None:
    """Add the app's styles, and the files whose addresses stay the same from one version to the next."""
    contents.files["app.css"] = styles("widgets", *App.style_folders()).encode()
    contents.top |= {f"icon-{side}.png": icon(side) for side in (180, 192, 512)}
    contents.top["manifest.json"] = json.dumps(_MANIFEST).encode()
    contents.top["service_worker.js"] = (_HERE / "service_worker.js").read_bytes()
    contents.top["index.html"] = _index(contents).encode()


def list_files(contents: Contents) -> None:
    """Add the digest of each of the version's files, by which the service worker knows that it is whole."""
    digests = {name: sha256(data).hexdigest() for name, data in sorted(contents.files.items())}
    contents.files["files.json"] = json.dumps(digests).encode()


def top_files(version: str, contents: Contents) -> Files:
    """The files beside the folder `version`. The page is last, so that it is the last to be published."""
    return contents.top | {
        "index.html": contents.top["index.html"].replace(_VERSION.encode(), version.encode())
    }


def _index(contents: Contents) -> str:
    lessons = {
        name.removeprefix(PUBLISHED_LESSONS): data
        for name, data in contents.bundles["app"].items()
        if name.startswith(PUBLISHED_LESSONS)
    }
    script = (_HERE / "start.js").read_text("utf-8")
    return templates.get_template("hosts/site/build/page/index.html.j2").render(
        _=in_every_language,
        version=_VERSION,
        manifest=_MANIFEST,
        coin=coin_address(),
        sprite=art.sprite(),
        paints={code: first_paint(code, lessons) for code in LANGUAGES},
        widths=sorted(set(re.findall(r"sl-upto-(\d+)", contents.files["app.css"].decode()))),
        modules=_imported_by("page.js", contents.files),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _imported_by(module: str, files: Files) -> list[str]:
    """A module and all that it imports, so that a browser can fetch them at once."""
    folder = module[: module.rfind("/") + 1]
    names = re.findall(r'^import .*"\./(.+)";', files[module].decode(), re.MULTILINE)
    return sorted({module}.union(*(_imported_by(folder + name, files) for name in names)))
