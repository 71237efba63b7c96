"""A return visit, against a static page and against stock Pyodide; and the size of the first one."""

import gzip
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench.lab import (
    HERE,
    LONGEST_LANGUAGE,
    Finding,
    Lab,
    at_most_times,
    return_visit,
    serving,
    set_days_ahead,
    wait_until_idle,
)
from tools.workspace import ROOT, SITE

VISITS = 11
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
SENT_AS_THEY_ARE = (".png", ".woff2", ".zip")
"""GitHub Pages gzips a file if mime-db calls its type compressible, which these are not."""


def measure_start(lab: Lab) -> Iterator[Finding]:
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as directory, lab.profile() as context:
        shutil.copytree(HERE / "baseline_site", directory, dirs_exist_ok=True)
        for name in STOCK_FILES:
            shutil.copy(ROOT / "web" / "node_modules" / "pyodide" / name, directory)
        with serving(Path(directory)) as baseline:
            lab.settled(context, "#/node-shift").close()
            # The first rounds fill the caches of files and of compiled code.
            for visit in range(-3, VISITS):
                timed = times if visit >= 0 else defaultdict(list)
                page = return_visit(context, baseline)
                timed["static"].append(page.evaluate("bench.painted"))
                page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                page.close()
                page = return_visit(context, f"{baseline}?stock")
                timed["stock"].append(page.evaluate("bench.ready"))
                page.close()
                for day in ("same day", "new day"):
                    page = return_visit(context, f"{lab.url}#/node-shift")
                    timed[day].append(page.evaluate("bench.painted"))
                    timed["ready"].append(page.evaluate("bench.ready"))
                    wait_until_idle(page)
                    if day == "same day":
                        set_days_ahead(page, 7 * (visit + 4))
                    page.close()
    typical = {name: median(values) for name, values in times.items()}
    yield at_most_times("Board painted, against a static page", 2, typical["same day"], typical["static"])
    yield at_most_times("The same, a week after the last visit", 2, typical["new day"], typical["static"])
    yield at_most_times("Engine ready, against stock Pyodide", 0.25, typical["ready"], typical["stock"])


def measure_language(lab: Lab) -> Iterator[Finding]:
    """Time return visits in two profiles that differ only in their language, taking turns."""
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with lab.profile() as english, lab.profile(LONGEST_LANGUAGE) as russian:
        for context in (english, russian):
            lab.settled(context, "#/node-shift").close()
        for _visit in range(3 + VISITS):
            for name, context in (("English", english), ("Russian", russian)):
                page = return_visit(context, f"{lab.url}#/node-shift")
                for moment in ("painted", "ready"):
                    times[name, moment].append(page.evaluate(f"bench.{moment}"))
                wait_until_idle(page)
                page.close()
    for measure, moment in (("Board painted", "painted"), ("Engine ready", "ready")):
        ours, baseline = (median(times[name, moment][3:]) for name in ("Russian", "English"))
        yield at_most_times(f"{measure} in Russian, against English", 1.1, ours, baseline)


def measure_download(lab: Lab) -> Iterator[Finding]:
    paths = [path.relative_to(SITE) for path in SITE.rglob("*") if path.is_file() and path.suffix != ".br"]
    paths = [path for path in paths if path.parts[0] not in ("replies", "screenshots")]
    client = lab.playwright.request.new_context(extra_http_headers={"Accept-Encoding": "br"})
    sizes = [int(client.head(lab.url + path.as_posix()).headers["content-length"]) for path in paths]
    client.dispose()
    yield at_most_megabytes("First download, with brotli and every language", 4.8, sum(sizes))
    on_pages = sum(size_on_pages(SITE / path) for path in paths)
    yield at_most_megabytes("The same, as GitHub Pages sends it", 6.3, on_pages)
    with lab.profile() as context:
        estimate = lab.settled(context).evaluate("navigator.storage.estimate()")
    saves = estimate["usageDetails"].get("indexedDB", 0)
    yield at_most_megabytes("Stored on the device, without saves", 60, estimate["usage"] - saves)


def size_on_pages(file: Path) -> int:
    content = file.read_bytes()
    return len(content if file.suffix in SENT_AS_THEY_ARE else gzip.compress(content, compresslevel=6))


def at_most_megabytes(measure: str, limit: float, size: int) -> Finding:
    return Finding(measure, f"≤ {limit} MB", f"{size / 1e6:.2f} MB", size <= limit * 1e6)
