"""What `./dev` runs. `commands` and all that it imports need the standard library alone."""
