"""To be deleted once its caller uses `sqlite.file`."""

from scopa_learn.store.sqlite.file import fold_in_log

__all__ = ["fold_in_log"]
