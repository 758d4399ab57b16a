"""The kernels that run the app: one for each open page."""
