"""Draw the whole deck on one sheet, to judge a change to the art or to refresh the picture in the docs.

python scripts/deck_sheet.py sheet.png && convert sheet.png +dither -colors 256 PNG8:docs/images/deck.png
python scripts/deck_sheet.py phone.png --width 44 --no-corners
"""

import argparse
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from scopa_learn.art import back_svg, card_svg

GAP = 6


def sheet(width: int, *, corners: bool, french: bool) -> str:
    """A page with one suit to a row. The last column has the back, and a sample of the other deck."""
    look, other = ("french", "corners") if french else ("corners" if corners else "plain", "french")
    samples = [card_svg(card, look=other, width=width) for card in ("7d", "9c", "10s")]
    cells = []
    for suit, last in zip("dcsb", [back_svg(width=width), *samples], strict=True):
        cells += [card_svg(f"{n}{suit}", look=look, width=width) for n in range(1, 11)]
        cells.append(last)
    layout = f"display:inline-grid;grid-template-columns:repeat(11,auto);gap:{GAP}px;padding:{2 * GAP}px"
    return f'<main style="{layout};background:#1b5e40">{"".join(cells)}</main>'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("output", type=Path, help="the PNG file to write")
    parser.add_argument("--width", type=int, default=130, help="of one card, in pixels")
    parser.add_argument("--corners", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--french", action="store_true", help="draw the French-suited faces")
    options = parser.parse_args()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_content(sheet(options.width, corners=options.corners, french=options.french))
        page.locator("main").screenshot(path=options.output)


if __name__ == "__main__":
    main()
