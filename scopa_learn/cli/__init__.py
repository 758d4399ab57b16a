"""The subcommands of `scopa-learn`. Each imports what it needs when it is run."""
