"""The steps of a build, in order."""

from collections.abc import Callable, Iterable
from pathlib import Path

from scopa_learn.hosts.site.build.bundles import pack_bundles
from scopa_learn.hosts.site.build.bytecode import compile_bundles
from scopa_learn.hosts.site.build.contents import Contents, digest_of
from scopa_learn.hosts.site.build.database import add_empty_database
from scopa_learn.hosts.site.build.folder import require_usable, write_site
from scopa_learn.hosts.site.build.libraries import add_libraries
from scopa_learn.hosts.site.build.licences import add_licences
from scopa_learn.hosts.site.build.own_lessons import lesson_files, try_lessons
from scopa_learn.hosts.site.build.own_packs import pack_files
from scopa_learn.hosts.site.build.own_routes import add_own_routes, routes_left_out
from scopa_learn.hosts.site.build.package import add_package, add_scripts
from scopa_learn.hosts.site.build.page import add_page, list_files, top_files
from scopa_learn.hosts.site.build.prose import add_prose
from scopa_learn.hosts.site.build.runtime import add_pyodide
from scopa_learn.hosts.site.build.search import add_search
from scopa_learn.hosts.site.build.tools import prune_cache, require_tools
from scopa_learn.i18n import _


def build_site(
    folder: Path,
    lessons: Iterable[Path] = (),
    packs: Iterable[Path] = (),
    say: Callable[[str], object] = lambda _news: None,
) -> str:
    """Write the site into `folder`, and return its version: the name of the folder within that holds it."""
    require_usable(folder)
    require_tools()
    contents = Contents()
    # First, so that a fault in a teacher's own work is named before any wait.
    contents.bundles["app"] |= lesson_files(lessons, say) | pack_files(packs, say)
    add_own_routes(contents)
    left_out = routes_left_out(folder, contents)

    say(_("Fetching Python for the browser, and its libraries…"))
    add_pyodide(contents)
    add_libraries(contents)
    add_licences(contents)

    say(_("Adding the app, the course and the coach…"))
    add_package(contents)
    add_scripts(contents)
    add_empty_database(contents)
    add_search(contents)
    add_prose(contents)

    add_page(contents)

    say(_("Compiling, which takes a minute or so the first time…"))
    compile_bundles(contents)
    try_lessons(contents.bundles["app"], say)

    say(_("Packing…"))
    pack_bundles(contents)
    list_files(contents)

    version = digest_of(contents.files | contents.top)
    # Without .nojekyll, GitHub Pages would take the folder for a blog's source.
    write_site(folder, version, contents.files, top_files(version, contents) | {".nojekyll": b""})
    prune_cache()
    if left_out:
        text = _(
            "This site leaves out what the earlier one had at {routes}. "
            "To keep it, build again with the same --lessons and --pack as before."
        )
        say(text.format(routes=", ".join(left_out)))
    return version
