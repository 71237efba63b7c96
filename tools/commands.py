"""The commands of `./dev`. Each sets up what it needs, then hands over to the program that does the work."""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from tools import setup
from tools.workspace import BUILDER, NODE_MODULES, ROOT, TOOLS, VENV, ToolError, environment, say

PYTHON = VENV / "bin" / "python"
MOST_TEST_PROCESSES = 4


def play(arguments: list[str]) -> int:
    """Build the app and serve it: [--port N] [--no-open]"""
    return build([]) or _become(sys.executable, "-m", "gridshift", "play", *arguments)


def build(arguments: list[str]) -> int:
    """Build the site in build/site: [--out DIR] [--source DIR] [--quick]"""
    setup.prepare_build()
    return _call(BUILDER / "bin" / "python", "-m", "tools.site", *arguments, cwd=Path.cwd())


def test(arguments: list[str]) -> int:
    """Test the engine, the shell and the main journeys, or --all. Other arguments go to pytest."""
    setup.prepare_browser()
    selection = [] if "--all" in arguments else ["-m", "not everywhere"]
    # One more than the cores, since a browser test spends part of its time waiting.
    processes = min((os.cpu_count() or 1) + 1, MOST_TEST_PROCESSES)
    rest = [argument for argument in arguments if argument != "--all"]
    sharing = [f"-n{processes}", "--dist=loadgroup", "--no-loadscope-reorder"]
    return _become(PYTHON, "-m", "pytest", *sharing, *selection, *rest)


def check(arguments: list[str]) -> int:
    """Run the linters and the type checkers; --fix first mends what a tool can."""
    if arguments not in ([], ["--fix"]):
        raise ToolError("`./dev check` takes only --fix.")
    setup.prepare_checks()
    fix = bool(arguments)
    ruff, biome, tsc = VENV / "bin" / "ruff", NODE_MODULES / ".bin" / "biome", NODE_MODULES / ".bin" / "tsc"
    checks: dict[str, list[str | Path]] = {
        "uv.lock": [setup.UV, "lock", "--check", "--offline", "--quiet", "--python", PYTHON],
        "ruff format": [ruff, "format", "--quiet", *([] if fix else ["--check"])],
        "ruff": [ruff, "check", "--quiet", "--output-format=concise", *arguments],
        "mypy": [PYTHON, "-m", "mypy", "--no-error-summary"],
        "import directions": [VENV / "bin" / "lint-imports"],
        "the shell's types": [PYTHON, "-m", "tools.contract_types"],
        "the languages": [PYTHON, "-m", "tools.words", "--check"],
        "Biome": [biome, "check", "--error-on-warnings", *(["--write"] if fix else [])],
        "the oldest browsers": [PYTHON, "-m", "tools.oldest_browsers"],
        "tsc (page)": [tsc, "--project", "web/tsconfig.json"],
        "tsc (workers)": [tsc, "--project", "web/tsconfig.workers.json"],
    }
    failed = [name for name, command in checks.items() if not _passes(command)]
    say(f"Failed: {', '.join(failed)}." if failed else "All checks pass.")
    return 1 if failed else 0


def bench(arguments: list[str]) -> int:
    """Measure speed, size and memory against their targets."""
    setup.prepare_browser()
    return build([]) or _become(PYTHON, "-m", "bench", *arguments)


def screenshots(arguments: list[str]) -> int:
    """Play the app and rewrite docs/screenshots."""
    setup.prepare_browser()
    return build([]) or _become(PYTHON, "-m", "tools.screenshots", *arguments)


def levels(arguments: list[str]) -> int:
    """Mine a game's levels for the Path: GAME"""
    return _become(sys.executable, "-m", "tools.levels", *arguments)


def words(arguments: list[str]) -> int:
    """Bring the files in languages/ up to date with the sources, or start one: [TAG…] [--check]"""
    setup.prepare_checks()
    return _become(PYTHON, "-m", "tools.words", *arguments)


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    command.__name__: command for command in (play, build, test, check, bench, screenshots, levels, words)
}


def _environment() -> dict[str, str]:
    return environment(
        {
            "PYTHONPATH": os.pathsep.join([str(ROOT / "engine"), str(ROOT)]),
            "PATH": os.pathsep.join([*os.get_exec_path(), str(TOOLS / "ci" / "bin")]),
        }
    )


def _call(*command: str | Path, cwd: Path = ROOT) -> int:
    return subprocess.call(command, cwd=cwd, env=_environment())


def _passes(command: list[str | Path]) -> bool:
    """What a check prints is shown only if it fails."""
    done = subprocess.run(command, cwd=ROOT, env=_environment(), capture_output=True, text=True, check=False)
    if done.returncode:
        say(done.stdout + done.stderr)
    return not done.returncode


def _become(*command: str | Path) -> int:
    """Replace this process, so that Ctrl+C and signals reach the program itself."""
    os.chdir(ROOT)
    os.execve(command[0], command, _environment())


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="./dev",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="\n".join(f"  {name:<12} {command.__doc__}" for name, command in COMMANDS.items()),
    )
    parser.add_argument("command", choices=COMMANDS)
    command = COMMANDS[parser.parse_args(sys.argv[1:2] or ["--help"]).command]
    try:
        return command(sys.argv[2:])
    except ToolError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
