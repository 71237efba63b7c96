"""The `gridshift` command. Never imported in the browser."""

import io
import os
import sys
from collections.abc import Sequence

from gridshift.cli.arguments import parse_arguments
from gridshift.cli.output import Exit, complain, refuse
from gridshift.errors import InputError, SearchGaveUp


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status. No input leads to a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that cannot show a character is no reason to stop.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        status: Exit = arguments.run(arguments)
    except (InputError, SearchGaveUp) as error:
        return refuse(error)
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return Exit.BROKEN_PIPE
    except OSError as error:
        complain(str(error))
        _drop_output()
        return Exit.SYSTEM_ERROR
    return status


def _drop_output() -> None:
    """Python flushes once more as it exits, and would report the same failure with a traceback."""
    if sys.__stdout__ is not None and sys.__stdout__ is sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
