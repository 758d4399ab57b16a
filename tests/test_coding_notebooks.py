"""nbval passes a cell that was saved without being run, so these tests see that it has something to check."""

import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from scripts.save_outputs import CODING, save_outputs

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("path", sorted(CODING.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_coding_notebook_is_saved_with_its_results_and_is_small(path):
    notebook = nbformat.read(path, as_version=4)
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1)), "Run: python -m scripts.save_outputs"
    assert path.stat().st_size < 80_000


def test_a_wrong_number_fails_but_another_time_does_not(tmp_path):
    path = tmp_path / "sums.ipynb"
    sources = ["print(3 + 4)", "import time\nprint(f'{time.time()} ms')"]
    nbformat.write(new_notebook(cells=list(map(new_code_cell, sources))), path)
    save_outputs(path)
    path.write_text(path.read_text("utf-8").replace('"7\\n"', '"8\\n"'), "utf-8")
    command = [sys.executable, "-m", "pytest", "-c", "pyproject.toml", "--rootdir", tmp_path, path]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert "Cell 0: Cell outputs differ" in run.stdout
    assert "1 failed, 1 passed" in run.stdout
