"""Writes the static site. Start reading at `steps.build_site`."""
