"""The real server around a notebook of the test's choice: `python counter_app.py NOTEBOOK [OPTIONS]`."""

import argparse
import functools
import sys
from pathlib import Path

import nbformat

COUNTER = '''
import anywidget, ipywidgets, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """
    export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        const draw = () => { button.textContent = `Count ${model.get("count")}`; };
        el.classList.add("sl-app");
        button.onclick = () => model.send("click");
        model.on("change:count", draw);
        draw();
    } }"""
    count = traitlets.Int(0).tag(sync=True)

counter = Counter()  # a secret of the source
counter.on_msg(lambda *args: setattr(counter, "count", counter.count + 1))
box = ipywidgets.Box([counter])
box
'''


def command(folder, source=COUNTER):
    """Write a one-cell notebook in `folder`, and return the command that serves it."""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(notebook, folder / "app.ipynb")
    return [sys.executable, __file__, str(folder / "app.ipynb")]


def main():
    from scopa_learn.cli.stopping import stop_requests
    from scopa_learn.hosts.voila import address, run
    from scopa_learn.hosts.voila.kernels.forking import KernelForker

    parser = argparse.ArgumentParser()
    parser.add_argument("notebook", type=Path)
    parser.add_argument("--port", type=int)
    parser.add_argument("--data-dir", type=Path)
    parser.add_argument("--patience", type=float, default=30)
    parser.add_argument("--spares", type=int, default=2)
    options, _ = parser.parse_known_args()
    options.data_dir.mkdir(exist_ok=True)
    run.KernelPool = functools.partial(run.KernelPool, patience=options.patience, spares=options.spares)
    with (
        stop_requests() as should_stop,
        address.listen(options.port) as listener,
        KernelForker("anywidget") as forker,
    ):
        run.serve(
            options.notebook,
            listener,
            environment={},
            forker=forker,
            log_file=options.data_dir / "server.log",
            on_ready=lambda: print(address.url_of(listener), flush=True),
            should_stop=should_stop,
        )


if __name__ == "__main__":
    main()
