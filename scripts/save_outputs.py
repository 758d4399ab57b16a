"""Run the coding notebooks and save what they print, for nbval to check: python -m scripts.save_outputs

Give the paths of some notebooks to run only those.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

CODING = Path(__file__).parents[1] / "notebooks/coding"


def save_outputs(path: Path) -> None:
    """Keep the text and the plots. A picture of cards is large, and a widget is dead without its kernel."""
    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    metadata = nbformat.from_dict(notebook.metadata)  # type: ignore[no-untyped-call]
    NotebookClient(notebook, record_timing=False, store_widget_state=False, coalesce_streams=True).execute()
    notebook.metadata = metadata  # without this Python's version
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
            for output in cell.outputs:
                if "data" in output:
                    is_plot = output.data["text/plain"].startswith("<Figure")
                    kept = ["text/plain", "image/png"] if is_plot else ["text/plain"]
                    output.data, output.metadata = {kind: output.data[kind] for kind in kept}, {}
    text = nbformat.writes(notebook)  # type: ignore[no-untyped-call]
    path.write_text(text + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or sorted(CODING.glob("*.ipynb")):
        save_outputs(path)
