"""Packs each bundle into the one file that `static/python.js` unpacks."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from scopa_learn.hosts.site.build.contents import Contents, Files


def pack_bundles(contents: Contents) -> None:
    """Add each bundle to the files."""
    for name, files in contents.bundles.items():
        contents.files[f"{name}.zip"] = zipped(files)


def zipped(files: Files) -> bytes:
    """A ZIP archive, whose bytes depend on nothing but the files."""
    archive = BytesIO()
    with ZipFile(archive, "w") as bundle:
        for name, data in sorted(files.items()):
            bundle.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return archive.getvalue()
