"""The commands behind each screen. Each takes a Context and JSON arguments, and returns JSON."""
