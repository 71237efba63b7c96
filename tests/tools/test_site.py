"""The built site, as files."""

import json
import re
import shutil
import struct
import zipfile

import pytest

from bench.start import size_on_pages
from tests.browser.support.site import build, built_site, files_of, release_of, sources
from tools.site.licences import licences
from tools.site.output import check_replaceable, write_site
from tools.workspace import CACHE, NODE_MODULES, ROOT, ToolError


@pytest.fixture
def site():
    return built_site()


def archive_names(site, which):
    with zipfile.ZipFile(site / release_of(site)["runtime"][which]) as archive:
        return archive.namelist()


@pytest.mark.everywhere
@pytest.mark.parametrize("which", ["engine", "micropip", "library"])
def test_all_python_ships_as_bytecode(site, which):
    suffixes = {name.rpartition(".")[2] for name in archive_names(site, which)}
    assert "pyc" in suffixes
    assert "py" not in suffixes


@pytest.mark.everywhere
def test_the_first_download_is_within_its_budget():
    site = build(ROOT, options=())  # The tests’ own sources hold the pseudo-language too.
    sent = [site / f"{path}.br" if (site / f"{path}.br").exists() else site / path for path in files_of(site)]
    assert sum(file.stat().st_size for file in sent) <= 4_800_000
    assert sum(size_on_pages(site / path) for path in files_of(site)) <= 6_300_000


def test_only_what_passed_the_tests_is_published():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    steps = re.findall(r"\./dev \w+|actions/[\w-]*pages[\w-]*@\w+", workflow)
    # Before version 5 these actions run on Node 20, which GitHub has withdrawn.
    pages = ["actions/upload-pages-artifact@v5", "actions/deploy-pages@v5"]
    assert steps == ["./dev check", "./dev test", "./dev build", *pages]


@pytest.mark.everywhere
def test_a_build_from_scratch_elsewhere_gives_the_same_bytes(site, tmp_path):
    for compressed in CACHE.glob("brotli-*.cached"):
        shutil.copy(compressed, tmp_path)
    moved = shutil.copytree(sources(), tmp_path / "moved", copy_function=shutil.copyfile)
    again = build(moved, env={"GRIDSHIFT_CACHE": str(tmp_path), "TZ": "Pacific/Kiritimati"})
    assert files_of(again) == files_of(site)
    assert (again / "service-worker.js").read_bytes() == (site / "service-worker.js").read_bytes()


def test_the_browser_gets_the_engine_without_the_terminal_parts(site):
    parts = {name.split("/")[1].partition(".")[0] for name in archive_names(site, "engine")}
    assert {"bridge", "games", "play"} <= parts
    assert not parts & {"cli", "hosting", "library", "__main__"}


def test_the_service_worker_lists_every_file_but_itself_the_replies_and_the_screenshots(site):
    listed = re.findall(r'"path":"([^"]+)"', (site / "service-worker.js").read_text("utf-8"))
    assert sorted(
        ["index.html" if path == "./" else path for path in listed] + ["service-worker.js"]
    ) == files_of(site)


def test_the_page_is_not_routed_to_the_cache_where_safari_would_miss_it(site):
    routed = json.loads(
        re.search(r'"launchPaths":(\[.*?\])', (site / "service-worker.js").read_text("utf-8"))[1]
    )
    assert routed
    assert all(path.startswith(("assets/", "runtime/")) for path in routed)


def test_each_picture_in_the_manifest_has_its_stated_size(site):
    manifest = json.loads((site / "manifest.json").read_bytes())
    assert {shot["form_factor"] for shot in manifest["screenshots"]} == {"narrow", "wide"}
    assert any(icon.get("purpose") == "maskable" for icon in manifest["icons"])
    for picture in manifest["icons"] + manifest["screenshots"]:
        width, height = struct.unpack_from(">II", (site / picture["src"]).read_bytes(), 16)
        assert picture["sizes"] == f"{width}x{height}"


def test_every_bundled_package_has_its_notice():
    text = licences().decode()
    packages = json.loads((NODE_MODULES.parent / "package.json").read_bytes())["dependencies"]
    for expected in [
        *packages,
        "PYTHON SOFTWARE FOUNDATION",
        "Mozilla Public License Version 2.0",
        "Open Font",
    ]:
        assert expected in text


def test_a_build_replaces_an_earlier_one_whole_and_nothing_else(tmp_path):
    site = tmp_path / "site"
    write_site({"service-worker.js": b"old", "assets/old.png": b""}, site)
    check_replaceable(site)
    write_site({"service-worker.js": b"new"}, site)
    assert sorted(path.name for path in tmp_path.rglob("*")) == [
        "service-worker.js",
        "service-worker.js.br",
        "site",
    ]
    with pytest.raises(ToolError, match="left alone"):
        check_replaceable(tmp_path)
