"""Gathers the notices of everything that the site carries from elsewhere."""

import json
from pathlib import Path

from tools.site.archives import unpack
from tools.site.runtime import micropip_wheel
from tools.workspace import NODE_MODULES

NOTICES = Path(__file__).with_name("notices")
"""For what is compiled into Pyodide, whose npm package holds no licence text."""


def licences() -> bytes:
    notices = {}
    for name in json.loads((NODE_MODULES.parent / "package.json").read_bytes())["dependencies"]:
        package = json.loads((NODE_MODULES / name / "package.json").read_bytes())
        title = f"{name} {package['version']} ({package['license']})"
        if name == "pyodide":
            notices[title] = (NOTICES / "pyodide.txt").read_text(encoding="utf-8")
        else:
            notices[title] = next((NODE_MODULES / name).glob("LICENSE*")).read_text(encoding="utf-8")
    for path, content in sorted(unpack(micropip_wheel().read_bytes()).items()):
        if Path(path).name.startswith("LICENSE"):
            notices[f"micropip: {path}"] = content.decode()
    for file in sorted(NOTICES.glob("*.txt")):
        if file.stem != "pyodide":
            notices[f"In Pyodide: {file.stem}"] = file.read_text(encoding="utf-8")
    rule = "=" * 78
    sections = [f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in notices.items()]
    return "\n".join(
        ["Gridshift carries the software below, each under its own licence.\n", *sections]
    ).encode()
