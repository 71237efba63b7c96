"""Puts the site together in memory: each file is named for its content before anything refers to it."""

import base64
import hashlib
import json
import re
import struct
import tomllib
from pathlib import Path
from typing import Any

from gridshift.hosting.headers import page_policy
from tools.oldest_browsers import OLDEST
from tools.site import artwork
from tools.site.files import Files
from tools.site.first_views.step import first_replies
from tools.site.languages import add_languages
from tools.site.licences import licences
from tools.site.runtime import add_runtime
from tools.workspace import NODE_MODULES, ToolError, digest, run

ESBUILD = NODE_MODULES / ".bin" / "esbuild"
OLDEST_BROWSERS = ",".join(f"{name}{version}" for name, version in OLDEST.items())
LAUNCH_ASSETS = ("main.js", "styles.css", "inter.woff2", "worker.js")
LAUNCH_RUNTIME = ("loader", "wasm", "library")


def assemble(source: Path) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    web = source / "web"
    version = tomllib.loads(_text(source / "pyproject.toml"))["project"]["version"]
    files = Files()

    font = files.add_hashed("assets", "inter.woff2", artwork.font())
    styles = _bundle(web / "src/styles/index.css", "--external:*.woff2", "--loader:.svg=dataurl")
    assets = artwork.icons(_text(web / "icon.svg")) | {
        # One block, so that a copy cut off at any point is a syntax error, which boot.js notices.
        "main.js": b"{%b}" % _bundle(web / "src/main.js", "--format=esm"),
        "worker.js": _bundle(web / "src/worker.js", "--format=esm", "--external:node:*", "--external:ws"),
        "styles.css": styles.replace(b"inter.woff2", Path(font).name.encode()),
    }
    paths = {name: files.add_hashed("assets", name, content) for name, content in assets.items()}
    paths["inter.woff2"] = font
    runtime = add_runtime(files, source, version)
    languages = add_languages(files, source)
    reply_files, replies = first_replies(
        source, {tag: files[each["engine"]] for tag, each in languages.items()}
    )
    screenshots = Files()
    files["manifest.json"] = _manifest(source, paths, screenshots)
    files["licences.txt"] = licences()

    page = _page_template(web)
    service_worker = _bundle(source / "service-worker.js", "--format=iife")
    build = digest(files.fingerprint(), replies["folder"], page, service_worker)
    release = {
        "version": version,
        "build": build,
        "worker": paths["worker.js"],
        "runtime": runtime,
        "replies": replies,
        "languages": languages,
    }
    files["index.html"] = _fill(page, paths | {"release": _json(release)}).encode()
    launch_paths = [
        *(paths[name] for name in LAUNCH_ASSETS),
        *(runtime[name] for name in LAUNCH_RUNTIME),
    ]
    site = {
        "build": build,
        "policy": page_policy(page),
        "files": files.listing(),
        "launchPaths": launch_paths,
    }
    # One block, so that a copy cut off at any point is a syntax error, which no browser installs.
    files["service-worker.js"] = b"{const SITE=%b;\n%b}" % (_json(site).encode(), service_worker)
    # The service worker does not store these, since an app that is installed has no use for them.
    return files | screenshots | reply_files


def _page_template(web: Path) -> str:
    """The page with its boot script written in, and a policy that allows the scripts that it holds."""
    boot = run(ESBUILD, web / "src/boot.js", "--minify", "--target=es5").decode().strip()
    page = _text(web / "index.html").replace("{{boot.js}}", boot)
    scripts = re.findall(r"<script>(.*?)</script>", page, re.DOTALL)
    hashes = (base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in scripts)
    return page.replace("{{script-hashes}}", " ".join(f"'sha256-{each}'" for each in hashes))


def _manifest(source: Path, paths: dict[str, str], screenshots: Files) -> bytes:
    manifest = json.loads(_fill(_text(source / "manifest.json"), paths))
    for screenshot in manifest.get("screenshots", []):
        picture = (source / screenshot["src"]).read_bytes()
        width, height = struct.unpack_from(">II", picture, 16)
        screenshot["src"] = screenshots.add_hashed("screenshots", Path(screenshot["src"]).name, picture)
        screenshot["sizes"] = f"{width}x{height}"
    return _json(manifest).encode()


def _bundle(entry: Path, *options: str) -> bytes:
    common = (
        "--bundle",
        "--minify",
        "--charset=utf8",
        "--legal-comments=none",
        f"--target={OLDEST_BROWSERS}",
    )
    return run(ESBUILD, entry, *common, *options, env={"NODE_PATH": str(NODE_MODULES)})


def _fill(template: str, values: dict[str, str]) -> str:
    """Replace each `{{name}}`."""
    try:
        return re.sub(r"\{\{([\w.-]+)\}\}", lambda found: values[found[1]], template)
    except KeyError as error:
        raise ToolError(f"A template names {error}, which the build does not make.") from None


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
