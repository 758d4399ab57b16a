"""Drawing the app's HTML in a browser, with its styles and no server."""

from concurrent.futures import ThreadPoolExecutor

from scopa_learn.app.class_shell import ClassApp
from scopa_learn.widgets.assets import PACKAGE, script, styles

PHONE = 360, 740
STYLES = styles("widgets", *ClassApp.style_folders())
# The cards' sprite is left out: it changes no size, and axe-core would take minutes over it.
FRAME = f"""<!doctype html><html lang="en"><title>Scopa Learn</title><style>{STYLES}</style>
<body style="margin:0"><div class="sl-screen"></div>"""
FOLLOW_SIZES = """async source => {
  const { followSizes } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  window.fitSizes = followSizes(document.querySelector(".sl-screen"), new AbortController().signal);
}"""
BOXES = "elements => elements.map((element) => element.getBoundingClientRect().toJSON())"


class Stage:
    def __init__(self, page):
        self.page = page
        page.set_content(FRAME)
        page.evaluate(FOLLOW_SIZES, script(PACKAGE / "widgets/static/sizes.js"))

    def show(self, html, size=PHONE):
        """Draw `html` in a window of that size, and give the page."""
        self.resize(size)
        self.page.evaluate(
            "html => { document.querySelector('.sl-screen').innerHTML = html; fitSizes() }", html
        )
        return self.page

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("fitSizes()")


def overlap(one, other):
    """Whether two of `BOXES` lie on one another."""
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0.5 and down > 0.5


def gathered(pages):
    """Run a generator in another thread: `Visitor` needs the thread's event loop, which Playwright holds."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(list, pages).result()
