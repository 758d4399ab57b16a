"""The ways to serve the one app: on this computer, to a class, or on a JupyterHub."""
