"""The app for one user of a JupyterHub."""
