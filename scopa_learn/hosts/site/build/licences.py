"""The page of licences: those of everything that a site holds."""

import json
import re
import tarfile
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from markupsafe import Markup

from scopa_learn.hosts.site.build.contents import Contents
from scopa_learn.hosts.site.build.libraries import LIBRARIES, wheel_of
from scopa_learn.hosts.site.build.runtime import PYODIDE_VERSION, PYTHON_VERSION
from scopa_learn.hosts.site.build.tools import npm_package

_STANDARD_TEXTS = "spdx-license-list@6.12.0"  # Pyodide's package has no licence file
_LICENCE_FILE = re.compile(r"(^|/)[^/]*(LICEN[CS]E|COPYING|NOTICE|AUTHORS)[^/]*$")
_BLANK_NOTICE = re.compile(r"^Copyright \(c\) <year>.*\n+", re.MULTILINE)  # in a standard text
# What Pyodide's files are made of: the name, the holders of the copyright, and the licence.
_RUNTIME = (
    (f"Pyodide {PYODIDE_VERSION}", "the Pyodide contributors and Mozilla", "MPL-2.0"),
    (f"CPython {PYTHON_VERSION}", "Python Software Foundation", "Python-2.0.1"),
    ("bzip2", "Julian R Seward", "bzip2-1.0.6"),
    ("Emscripten", "the Emscripten authors", "MIT"),
    ("error-stack-parser and stackframe", "Eric Wendelin and other contributors", "MIT"),
    ("Expat", "Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers", "MIT"),
    ("HACL*", "INRIA, CMU, Microsoft Corporation and the HACL* contributors", "MIT"),
    ("hiwire", "the Pyodide contributors", "MPL-2.0"),
    ("libc++ and compiler-rt", "the LLVM Project's contributors", "Apache-2.0"),
    ("libffi", "Anthony Green, Red Hat, Inc and others", "MIT"),
    ("MiniLZ4", "Pierre Curto", "MIT"),
    ("mpdecimal", "Stefan Krah", "BSD-2-Clause"),
    ("musl", "Rich Felker and others", "MIT"),
    ("SQLite", "nobody: it is in the public domain", "blessing"),
    ("zlib", "Jean-loup Gailly and Mark Adler", "Zlib"),
    ("Zstandard", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
)
_PYODIDE_SOURCE = f"https://github.com/pyodide/pyodide/tree/{PYODIDE_VERSION}"
_PAGE = Markup("""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Licences · Scopa Learn</title>
<link rel="icon" href="data:,">
<style>
  body {{ max-width: 46rem; margin: auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; }}
  summary {{ padding: 0.6rem 0; cursor: pointer; }}
  pre {{ white-space: pre-wrap; overflow-wrap: anywhere; font-size: 0.8rem; }}
</style>
<nav><a href="../">Scopa Learn</a></nav>
<main>
<h1>Licences</h1>
<h2>The app and its libraries</h2>
{libraries}
<h2>Python in the browser</h2>
<p>The source of Pyodide is at <a href="{source}">{source}</a>, and names that of each part.
It also holds liblzma from XZ Utils 5.2.2, which is in the public domain.</p>
{runtime}
</main>
""")
_SECTION = Markup("<details><summary>{}</summary><pre>{}</pre></details>\n")


def add_licences(contents: Contents) -> None:
    """Add licences.html. It is in English, as the licences are."""
    libraries = {
        "Scopa Learn": _of_installed("scopa-learn"),
        "Numba, parts of which are compiled into the coach": _of_installed("numba"),
        **{pin.replace("==", " "): _of_wheel(wheel_of(pin)) for pins in LIBRARIES.values() for pin in pins},
    }
    with tarfile.open(npm_package(_STANDARD_TEXTS)) as archive:
        wanted = {f"package/licenses/{licence}.json": licence for *_part, licence in _RUNTIME}
        files = ((wanted[each.name], archive.extractfile(each)) for each in archive if each.name in wanted)
        texts = {licence: json.load(file)["licenseText"] for licence, file in files if file}
    runtime = {
        name: f"Copyright: {holders}\n\n{_BLANK_NOTICE.sub('', texts[licence])}"
        for name, holders, licence in _RUNTIME
    }
    page = _PAGE.format(libraries=_sections(libraries), runtime=_sections(runtime), source=_PYODIDE_SOURCE)
    contents.files["licences.html"] = page.encode()


def _sections(texts: dict[str, str]) -> Markup:
    return Markup().join(_SECTION.format(name, text) for name, text in texts.items())


def _of_wheel(path: Path) -> str:
    with ZipFile(path) as wheel:
        return _joined({name: wheel.read(name) for name in wheel.namelist() if _LICENCE_FILE.search(name)})


def _of_installed(name: str) -> str:
    files = (file for file in distribution(name).files or () if file.parts[0].endswith(".dist-info"))
    return _joined({str(file): file.read_binary() for file in files if _LICENCE_FILE.search(str(file))})


def _joined(files: dict[str, bytes]) -> str:
    return "\n\n".join(f"{name}\n\n{data.decode(errors='replace')}" for name, data in sorted(files.items()))
