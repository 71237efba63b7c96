"""The files in tests/vectors/: answers from independent solvers, and the pinned daily boards."""

import json
from pathlib import Path

ROOT = Path(__file__).parent.parent
VECTORS = ROOT / "tests" / "vectors"


def load_vectors(name):
    """The records of tests/vectors/NAME.jsonl."""
    lines = (VECTORS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def optima(solutions):
    """A solver's answer in the vectors' form."""
    return {goal: None if moves is None else len(moves) for goal, moves in solutions.items()}
