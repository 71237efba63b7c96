"""What is stored, and how. docs/saved-data.md describes the format."""
