"""Builds the static site. It runs in .tools/builder; the same sources always give the same bytes."""
