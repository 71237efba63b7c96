import argparse
import os
import platform
import sys
import time

from playwright.sync_api import sync_playwright

from bench.ageing import measure_giving_up, measure_history, measure_memory
from bench.attempts import measure_attempts
from bench.coaching import measure_coach
from bench.first_visit import measure_first_visit
from bench.lab import Lab, serving
from bench.long_work import measure_long_work
from bench.response import measure_input, measure_waiting
from bench.solvers import measure_solvers
from bench.start import measure_download, measure_language, measure_start
from tools.workspace import SITE

MEASURES = {
    "first-visit": measure_first_visit,
    "start": measure_start,
    "language": measure_language,
    "download": measure_download,
    "input": measure_input,
    "waiting": measure_waiting,
    "coach": measure_coach,
    "attempts": measure_attempts,
    "solvers": measure_solvers,
    "history": measure_history,
    "long-work": measure_long_work,
    "memory": measure_memory,
    "giving-up": measure_giving_up,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description="Exits 1 if a target is missed.")
    parser.add_argument("names", nargs="*", metavar="MEASURE", help=f"any of {', '.join(MEASURES)}")
    names = parser.parse_args().names or list(MEASURES)
    if unknown := set(names) - set(MEASURES):
        parser.error(f"there is no measure {min(unknown)!r}")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Measure | Target | Found |\n|---|---|---|")
    missed, took = False, []
    with sync_playwright() as playwright, serving(SITE) as url:
        for name in names:
            began = time.monotonic()
            for measure, target, found, met in MEASURES[name](Lab(playwright, url)):
                print(f"| {measure} | {target} | {found}{'' if met else ' **missed**'} |", flush=True)
                missed |= not met
            took.append(f"{name} {time.monotonic() - began:.0f} s")
    print(f"\nTime taken: {', '.join(took)}.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
