"""A pytest plugin: nbval compares what a cell prints with what was saved, but not what it draws.

Only the coding notebooks are saved with outputs, by `scripts/save_outputs.py`. The others just have to run.
"""

from nbval.plugin import IPyNbFile

# On a new machine, matplotlib says on stderr that it is looking for fonts.
_NOT_COMPARED = ("image/svg+xml", "text/html", "stderr")
_TIMES = {r"\d+\.\d+ ms": "some ms"}


def pytest_collectstart(collector):
    if isinstance(collector, IPyNbFile):
        collector.skip_compare += _NOT_COMPARED
        collector.sanitize_patterns.update(_TIMES)
