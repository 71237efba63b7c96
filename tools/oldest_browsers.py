"""Names the oldest browsers that Gridshift runs in, and checks its scripts and styles against them.

esbuild rewrites newer syntax for these browsers. This check finds newer features, by their names in MDN's
compatibility data. It knows no types, so in a script it passes over a member that is a single word, such as
`.close`, unless the object is named as in `navigator.share`. A member followed by `?.` counts as optional.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from tools.workspace import NODE_MODULES, ROOT

OLDEST = {"chrome": "112", "firefox": "121", "safari": "16.4"}
"""Pyodide sets the first and the last, and `:has()` the second. boot.js turns away most older ones."""

OPTIONAL = {
    "navigator.share": "The app looks for it, and otherwise copies or downloads.",
    "navigator.vibrate": "The app looks for it.",
    "user-select:": "esbuild adds Safari's prefix.",
    "text-size-adjust:": "Only phones need it, and esbuild adds Safari's prefix.",
    "-webkit-tap-highlight-color:": "It turns off what only those browsers do.",
    "-webkit-touch-callout:": "It turns off what only Safari does.",
    "forced-color-adjust:": "Safari has no forced colours.",
    "field-sizing:": "The box keeps its rows, and scrolls.",
    "align-content: safe": "The content stays at the top.",
}
"""Features that some of those browsers lack, and why the app can do without them."""

COMMENTS_AND_STRINGS = re.compile(r'/\*.*?\*/|(?<![:\w])//[^\n]*|"[^"\n]*"', re.DOTALL)
GLOBAL_OBJECTS = {"Navigator": "navigator", "Document": "document", "Window": "window"}


def is_supported(feature: dict[str, Any]) -> bool:
    def has(statement: dict[str, Any], oldest: str) -> bool:
        is_plain = not statement.keys() & {"flags", "prefix", "alternative_name"}
        added, removed = statement["version_added"], statement.get("version_removed")
        return is_plain and _version(added) <= _version(oldest) and not _version(removed) <= _version(oldest)

    support = feature["__compat"]["support"]
    listed = {name: support[name] if isinstance(support[name], list) else [support[name]] for name in OLDEST}
    return all(any(has(each, oldest) for each in listed[name]) for name, oldest in OLDEST.items())


def _version(text: object) -> float:
    """A feature that has no version, or only a preview, is newer than any browser."""
    found = re.search(r"[\d.]+", str(text))
    return float(found[0]) if found else float("inf")


def _features(parent: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    return ((name, child) for name, child in parent.items() if name != "__compat" and "__compat" in child)


def _spellings(data: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each feature with its name as `names_in_styles` or `names_in_script` would find it."""
    css = data["css"]
    for name, feature in _features(css["properties"]):
        yield f"{name}:", feature
        yield from ((f"{name}: {value}", each) for value, each in _features(feature))
    yield from ((f":{name}", feature) for name, feature in _features(css["selectors"]))
    yield from ((f"@{name}", feature) for name, feature in _features(css["at-rules"]))
    for parent in (css["types"], css["types"]["color"], css["types"]["gradient"]):
        yield from ((f"{name}()", feature) for name, feature in _features(parent))
    for owner, feature in (*_features(data["api"]), *_features(data["javascript"]["builtins"])):
        yield owner, feature
        for name, member in _features(feature):
            name = name.removesuffix("_static")
            yield f"{GLOBAL_OBJECTS.get(owner, owner)}.{name}", member
            if not name.islower():
                yield f".{name}", member


@cache
def too_new() -> set[str]:
    """Return the names that mean nothing but features which one of the oldest browsers lacks."""
    meanings = defaultdict(list)
    data = json.loads((NODE_MODULES / "@mdn" / "browser-compat-data" / "data.json").read_bytes())
    for name, feature in _spellings(data):
        meanings[name].append(feature)
    return {name for name, features in meanings.items() if not any(map(is_supported, features))}


def names_in_styles(text: str) -> set[str]:
    text = COMMENTS_AND_STRINGS.sub("", text)
    names = {*re.findall(r"[:@][a-z-]+", text), *(f"{name}()" for name in re.findall(r"([a-z-]+)\(", text))}
    for name, value in re.findall(r"([\w-]+): ([^;{]+);", text):
        names |= {f"{name}:", *(f"{name}: {word}" for word in value.split())}
    return names


def names_in_script(text: str) -> set[str]:
    text = re.sub(r"\.\w+\?\.", ".", COMMENTS_AND_STRINGS.sub("", text))
    members = re.findall(r"(?=\b(\w+\.\w+))", text) + re.findall(r"(?<!\.)\.\w+", text)
    own = re.findall(r"\b(?:class|import \{) (\w+)", text)
    return {*members, *re.findall(r"(?:new (?=[A-Z])|\b(?=[A-Z]\w+\.\w))(\w+)", text)} - set(own)


def main() -> int:
    sources = ROOT / "web" / "src"
    found = {path: names_in_styles(path.read_text("utf-8")) for path in sources.rglob("*.css")}
    for path in (ROOT / "service-worker.js", *sources.rglob("*.js")):
        found[path] = names_in_script(path.read_text("utf-8"))
    needed = {name for name in too_new() if not {name, name.split()[0]} & OPTIONAL.keys()}
    faults = sorted((path, name) for path in found for name in found[path] & needed)
    for path, name in faults:
        print(f"{path.relative_to(ROOT)}: `{name}` is too new for the browsers in tools/oldest_browsers.py.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
