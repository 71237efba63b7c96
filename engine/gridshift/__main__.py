"""`python -m gridshift`."""

from gridshift.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
