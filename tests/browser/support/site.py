"""Built sites for tests. Each is built once a run, from a copy of the sources that edits leave alone."""

import atexit
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from tests.words.pseudo import add_pseudo_language
from tools.workspace import ROOT, digest, locked, run

SOURCES = ("engine", "web", "docs", "languages", "pyproject.toml", "manifest.json", "service-worker.js")


def scratch_directory():
    directory = Path(tempfile.mkdtemp(prefix="gridshift-"))
    atexit.register(shutil.rmtree, directory, ignore_errors=True)
    return directory


def once_a_run(name, make):
    """The path that `make(path)` fills. One of the run's processes does that, and the others wait for it."""
    path = Path(os.environ["GRIDSHIFT_TEST_RUN"], name)
    with locked(path.with_suffix(".lock")):
        if not path.exists():
            make(unfinished := scratch_directory() / name)
            unfinished.rename(path)
    return path


def sources():
    """The sources as first asked for, and the pseudo-language. GRIDSHIFT_SOURCE names another copy."""
    origin = Path(os.environ.get("GRIDSHIFT_SOURCE", ROOT))
    return once_a_run("sources", lambda path: add_pseudo_language(copy_sources(origin).rename(path)))


def copy_sources(origin):
    copy = scratch_directory()
    for name in SOURCES:
        if (origin / name).is_dir():
            shutil.copytree(
                origin / name, copy / name, ignore=shutil.ignore_patterns("node_modules", "*.pyc")
            )
        elif (origin / name).exists():
            shutil.copy(origin / name, copy)
    return copy


def build(source, env=None, options=("--quick",)):
    site = scratch_directory() / "site"
    run(sys.executable, ROOT / "dev", "build", "--source", source, "--out", site, *options, env=env)
    return site


def built_site():
    return once_a_run("site", lambda path: build(sources()).rename(path))


def build_variant(additions):
    """The site with text added to the end of some source files."""

    def make(site):
        source = copy_sources(sources())
        for path, text in additions.items():
            with (source / path).open("a", encoding="utf-8") as file:
                file.write(text)
        build(source).rename(site)

    return once_a_run(f"site-{digest(json.dumps(additions))}", make)


def release_of(site):
    """The version, the build and the runtime's paths, as the page holds them."""
    return json.loads(re.search(r'id="release">(.*?)</script>', (site / "index.html").read_text("utf-8"))[1])


def files_of(site):
    """Every file that the app needs offline, by its path."""
    paths = (path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    return sorted(
        path
        for path in paths
        if not path.endswith(".br") and not path.startswith(("screenshots/", "replies/"))
    )
