"""The ways to serve the one app: on this computer, to a class, or on a JupyterHub."""

import sys

# If it can, jsonschema (and so each of Jupyter's servers) builds a grammar of URIs as it is imported.
# That is more than half of a server's start-up, for a check that nothing here relies on.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
