"""Packs each bundle into the one file that `static/python.js` unpacks."""

import gzip
import json

from scopa_learn.hosts.site.build.contents import Contents, Files
from scopa_learn.hosts.site.build.tools import cached


def pack_bundles(contents: Contents) -> None:
    """Add each bundle to the files, and the sizes by which a download's progress is told."""
    for name, files in contents.bundles.items():
        contents.files[f"{name}.bin"] = packed(files)
    sizes = {name: len(data) for name, data in sorted(contents.files.items()) if name.endswith(".bin")}
    contents.files["sizes.json"] = json.dumps(sizes).encode()


def packed(files: Files) -> bytes:
    """A line of JSON with each file's name and size, and then the files. All is compressed as one."""
    names = sorted(files, key=lambda name: (name.rpartition(".")[2], name))  # like files compress together
    index = json.dumps([(name, len(files[name])) for name in names])
    return compressed(b"".join([f"{index}\n".encode(), *(files[name] for name in names)]))


def unpacked(bundle: bytes) -> Files:
    """The files that were `packed`."""
    index, _, data = gzip.decompress(bundle).partition(b"\n")
    files, start = {}, 0
    for name, size in json.loads(index):
        files[name] = data[start : start + size]
        start += size
    return files


def compressed(data: bytes) -> bytes:
    """Gzip, since a host may compress nothing. Name it .bin: some hosts have the browser open a .gz."""
    return cached("gzip", data, lambda: gzip.compress(data, 7, mtime=0))
