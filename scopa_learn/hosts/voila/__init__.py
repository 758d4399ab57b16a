"""The Voilà server, which every host but JupyterLab builds on. Start reading at `run.serve`."""

import sys

# If it can, jsonschema (and so nbformat and Voilà) builds a grammar of URIs as it is imported.
# That is more than half of the server's start-up, for a check that nothing here relies on.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
