"""The address of the static site that homework links lead to. It is only ever written down, never fetched."""

import re
import unicodedata
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

from scopa_learn.homework.link import HomeworkError
from scopa_learn.i18n import _

LONGEST_ADDRESS = 200
_AROUND = "\"'`\u2018\u2019\u201c\u201d«»<>()[]*"
_WITH_SCHEME = re.compile(r"(?i)\b(https?)(?::/*|//)((?:[^\s<>\"\[\]]|\[[0-9a-f:]+\])+)")
_HOST = re.compile(r"([a-z0-9_-]+\.)+[a-z0-9-]+|localhost|[0-9a-f]*:[0-9a-f:]+")


def read_site_address(pasted: str) -> str:
    """The site's address, from that of any of its pages, with or without `https://` or words around it."""
    text = "".join(each for each in pasted[:20_000] if unicodedata.category(each) != "Cf")
    text = text.strip().strip(_AROUND).strip()
    if found := _WITH_SCHEME.search(text):
        # With a space or a line break in it, the address would be cut there unnoticed.
        if "#" not in found[0] and re.match(r"\s+\S*/", text[found.end() :]):
            raise HomeworkError(_("Paste one address, with no space or line break in it."))
        text = f"{found[1]}://{found[2]}"
    elif re.match(r"(?i)[a-z]+:(?!\d)|[/\\~]", text):
        raise HomeworkError(_("The address must begin with https://. Put the site on a web host first."))
    else:
        text = "https://" + text
    try:
        address = _tidied(text.rstrip(_AROUND + ".,;:!"))
    except ValueError:
        cause = _("That is not a web address. It looks like this: https://example.org/scopa/")
        raise HomeworkError(cause) from None
    if urlsplit(address).hostname in ("github.com", "www.github.com"):
        cause = _("That is the repository's address. The site's is under Settings > Pages, on github.io.")
        raise HomeworkError(cause)
    if len(address) > LONGEST_ADDRESS:
        raise HomeworkError(_("An address can have up to {most} characters.").format(most=LONGEST_ADDRESS))
    return address


def doubt_about(address: str, class_address: str) -> str:
    """Why a link to this site may disappoint at home, if there is a reason."""
    parts = urlsplit(address)
    if parts.netloc == urlsplit(class_address).netloc and address.startswith(class_address):
        return _("This looks like the address for joining the class, which cannot open homework.")
    if _is_local(parts.hostname or ""):
        return _("This address works only on this computer or network, so it will not open at home.")
    if parts.scheme == "http":
        return _("Without https, the site does not work offline.")
    return ""


def _tidied(url: str) -> str:
    parts = urlsplit(url)
    host = (parts.hostname or "").encode("idna").decode()
    if not _HOST.fullmatch(host) or "@" in parts.netloc or re.search(r"\s", url):
        raise ValueError(url)
    path = re.sub(r"(?i)/index\.html?$", "/", parts.path)
    if not re.search(r"(?i)/$|\.html?$", path):
        path += "/"
    host, port = f"[{host}]" if ":" in host else host, f":{parts.port}" if parts.port else ""
    return f"{parts.scheme}://{host}{port}{quote(path, safe='/%')}"


def _is_local(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return host == "localhost" or host.endswith((".local", ".localhost"))
