"""Built sites for tests. Each is a private copy, so a rebuild during the run changes nothing."""

import atexit
import functools
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from tools.workspace import ROOT, run

SOURCES = ("engine", "web", "docs", "pyproject.toml", "manifest.json", "service-worker.js")


def scratch_directory():
    directory = Path(tempfile.mkdtemp(prefix="gridshift-"))
    atexit.register(shutil.rmtree, directory, ignore_errors=True)
    return directory


@functools.cache
def sources():
    """The sources as they stood when first asked for. GRIDSHIFT_SOURCE names another copy to test."""
    return copy_sources(Path(os.environ.get("GRIDSHIFT_SOURCE", ROOT)))


def copy_sources(origin):
    copy = scratch_directory()
    for name in SOURCES:
        if (origin / name).is_dir():
            shutil.copytree(
                origin / name, copy / name, ignore=shutil.ignore_patterns("node_modules", "*.pyc")
            )
        else:
            shutil.copy(origin / name, copy)
    return copy


def build(source, env=None):
    site = scratch_directory() / "site"
    run(sys.executable, ROOT / "dev", "build", "--source", source, "--out", site, env=env)
    return site


@functools.cache
def built_site():
    return build(sources())


def build_variant(additions):
    """The site with text added to the end of some source files."""
    source = copy_sources(sources())
    for path, text in additions.items():
        with (source / path).open("a", encoding="utf-8") as file:
            file.write(text)
    return build(source)


def release_of(site):
    """The version, the build and the runtime's paths, as the page holds them."""
    return json.loads(re.search(r'id="release">(.*?)</script>', (site / "index.html").read_text("utf-8"))[1])


def files_of(site):
    """Every file that a first visit needs, by its path."""
    paths = (path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    return sorted(path for path in paths if not path.endswith(".br") and not path.startswith("screenshots/"))
