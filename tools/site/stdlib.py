"""Trims Pyodide's standard library to what starting up and the engine can reach.

Nothing is listed by hand that can be found out. Every import statement in the engine counts, however deep
in a function, and so does every one in the library modules that the engine names. A real Pyodide then
starts, installs the wheel and imports them all, and what it loaded is kept.
"""

import ast
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.site.archives import pack
from tools.site.cache import cached, recipe
from tools.workspace import NODE_MODULES, ROOT, ToolError, run

TRACER = Path(__file__).with_name("trace-imports.mjs")
INTERPRETER = ROOT / "web" / "src" / "platform" / "interpreter.js"

IMPORTED_FROM_C = {
    "_pylong",  # int() of a very long number
    "_strptime",  # datetime.strptime
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "traceback",
    "warnings",
}
OPTIONAL = {"bz2", "compression", "lzma", "ssl"}
"""zipfile and asyncio would import these at each launch, and manage without."""
NEVER_CALLED = ("main", "_main", "test", "_test")
"""A library module's own command line, which would bring in argparse and doctest."""


def imports_in(source: bytes, *, skip_scripts: bool = False) -> set[str]:
    """Each absolute name that the code might import. `from a import b` gives both `a` and `a.b`."""

    def walk(node: ast.AST) -> Iterator[str]:
        match node:
            case ast.Import(names=names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module=str(module), names=names, level=0):
                yield module
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.FunctionDef(name=name) if skip_scripts and name in NEVER_CALLED:
                return
            case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))) if skip_scripts:
                return
            case ast.ExceptHandler(type=ast.Name(id="ImportError")) if skip_scripts:
                return  # A stand-in for a C module, which Pyodide has.
        for child in ast.iter_child_nodes(node):
            yield from walk(child)

    try:
        return set(walk(ast.parse(source)))
    except SyntaxError as error:
        raise ToolError(f"Syntax error on line {error.lineno}: {error.text}") from None


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def trim(
    library: dict[str, bytes], wanted: set[str], micropip: tuple[str, bytes], wheel: tuple[str, bytes]
) -> dict[str, bytes]:
    unwanted = OPTIONAL - {name.partition(".")[0] for name in wanted}
    library = {
        path: code for path, code in library.items() if module_name(path).split(".")[0] not in unwanted
    }
    sources = {module_name(path): content for path, content in library.items() if path.endswith(".py")}
    named = sorted(wanted & sources.keys())

    def trace() -> bytes:
        lazy = set().union(*(imports_in(sources[name], skip_scripts=True) for name in named))
        modules = sorted({*named, *IMPORTED_FROM_C, *lazy} & sources.keys())
        with tempfile.TemporaryDirectory() as scratch:
            archives = dict([("library.zip", pack(library)), micropip, wheel])
            for name, content in archives.items():
                Path(scratch, name).write_bytes(content)
            paths = (Path(scratch, name) for name in archives)
            return run("node", TRACER, NODE_MODULES / "pyodide", *paths, *modules)

    inputs: list[bytes | str] = [*named, library["sitecustomize.py"], recipe(__file__, TRACER, INTERPRETER)]
    loaded = set(json.loads(cached("imports", inputs, trace)))
    return {path: content for path, content in library.items() if module_name(path) in loaded}
