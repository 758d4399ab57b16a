"""The site's icon: the coin of the deck."""

from urllib.parse import quote

from scopa_learn.art.documents import document

FELT = "#1f5a3e"


def coin_address() -> str:
    """The coin alone, as a `data:` URL."""
    return "data:image/svg+xml," + quote(_coin(side=102))


def icon(pixels: int) -> bytes:
    """A PNG of the coin on felt, with the margin that a phone may cut to its own shape."""
    from resvg_py import svg_to_bytes  # of the extra [site]

    return svg_to_bytes(_coin(side=140), width=pixels, background=FELT, skip_system_fonts=True)


def _coin(side: int) -> str:
    ink = 'fill="none" stroke="#2b1a10" stroke-linecap="round" stroke-linejoin="round"'
    body = f'<use href="#sl-enamelled-coin" x="{side // 2}" y="{side // 2}" {ink}/>'
    return document(body, side, side, scale=1, label="")
