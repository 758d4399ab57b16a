"""The Voilà server, which every host but JupyterLab builds on. Start reading at `run.serve`."""
