"""This checkout's processor time against another's: both are served, and asked in turn.

python -m benchmarks.beside OTHER_CHECKOUT SHARED

It speaks only HTTP to either, so the other may be any release. Linux only.
"""

import argparse
import ctypes
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from html import unescape
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple
from uuid import uuid4

import httpx
import yaml

from benchmarks.site import CSRF_SECRET, HERE, checkout, children, server

MOST_FOR_A_CLICK = 1.15
MOST_FOR_A_FIRST_CLICK = 0.5
SETTLE = 0.02  # seconds, for what a server does once it has answered
SETTINGS = {"WEB_CONCURRENCY": "1", "ARMYBUILDER_SET_UP_LINK": "false"}
SETTINGS |= {"ARMYBUILDER_RATE_LIMIT": "0", "ARMYBUILDER_COSTLY_RATE_LIMIT": "0"}

CORE, MARINES = "Warhammer40K.gst", "Space Marines - Codex (2015)"
OTHER_BOOKS = {"Orks - Codex": "Boyz", "Tyranids - Codex": "Termagant Brood"}  # and a unit of each

ListFile = dict[str, Any]
Times = dict[str, tuple[list[float], list[float]]]  # of each work: here, and beside


class Click(NamedTuple):
    address: str
    edit: dict[str, object]


class Site:
    """A checkout with a home of its own, and one player's browser."""

    def __init__(self, checkout: Path, home: Path, data: list[Path]) -> None:
        self.checkout, self.settings = checkout, SETTINGS | {"ARMYBUILDER_HOME": str(home)}
        self.browser = httpx.Client(
            cookies={"csrftoken": CSRF_SECRET},
            headers={"X-CSRFToken": CSRF_SECRET},
            timeout=120,
            trust_env=False,
        )
        command = [sys.executable, "-m", "armybuilder", "import_data", *map(str, data)]
        env = os.environ | self.settings
        subprocess.run(command, cwd=checkout, env=env, check=True, stdout=subprocess.DEVNULL)

    @contextmanager
    def served(self) -> Iterator[None]:
        with server(self.checkout, **self.settings) as (port, pid):
            self.browser.base_url = httpx.URL(f"http://127.0.0.1:{port}")
            self.get("/healthz")
            self.processes = [pid, *children(pid)]
            yield

    def get(self, address: str) -> str:
        return self.browser.get(address).raise_for_status().text

    def store(self, list_file: ListFile) -> str:
        """Returns its address."""
        content = json.dumps(list_file | {"name": uuid4().hex}).encode()
        answer = self.browser.post("/lists/import/", files={"file": ("list.json", content)})
        if not answer.is_redirect:
            raise RuntimeError(f"{self.checkout} refuses the list {content.decode()}")
        return answer.headers["Location"]

    def option_click(self, base: str, unit: str, option: str) -> Click:
        """The unit is opened on the way, as it would be before a click in it."""
        [id] = found(rf'units/(\w+)/"[^>]*>\s*{unit}', self.get(base))
        address = f"{base}units/{id}/"
        control = r'data-selection="([^"]+)"\s+data-entry="([^"]+)"[^>]*>\s*<label>\s*<input[^>]*>'
        selection, entry = found(rf"{control}\s*{option}", self.get(address))
        edit: dict[str, object] = {
            "op": "set_option",
            "selection": selection,
            "entry": entry,
            "number": 1,
        }
        return Click(address, edit)

    def adding_click(self, base: str, unit: str) -> Click:
        offer = r'data-detachment="([^"]+)"\s+data-entry="([^"]+)"[^>]*>\s*<span>\s*'
        detachment, entry = found(rf"{offer}{unit}\s*<", self.get(base))
        return Click(base, {"op": "add_unit", "detachment": detachment, "entry": entry})

    def time_of(self, address: str, edit: dict[str, object]) -> float:
        form = {"version": 1, "click": "first", "edits": json.dumps([edit])}
        post = partial(self.browser.post, address, data=form, headers={"HX-Request": "true"})
        return self.cost_of(lambda: post().raise_for_status())

    def cost_of(self, request: Callable[[], object]) -> float:
        """The milliseconds of processor time that it costs the server."""
        time.sleep(SETTLE)
        before = sum(map(processor_time, self.processes))
        request()
        time.sleep(SETTLE)
        return 1000 * (sum(map(processor_time, self.processes)) - before)


def found(pattern: str, page: str) -> list[str]:
    if not (match := re.search(pattern, page, re.IGNORECASE)):
        raise LookupError(f"The page has nothing like {pattern}")
    return [unescape(each) for each in match.groups()]


def processor_time(pid: int) -> float:
    """In seconds. /proc counts only in hundredths."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


@contextmanager
def served(sites: list[Site]) -> Iterator[None]:
    with ExitStack() as stack:
        for site in sites:
            stack.enter_context(site.served())
        yield


def in_turn(sites: list[Site], rounds: int) -> Iterator[tuple[int, Site]]:
    """Each with its column. They take turns at going first, too."""
    for round in range(rounds):
        yield from list(enumerate(sites))[:: -1 if round % 2 else 1]


def melta_bombs(site: Site, list_file: ListFile) -> Click:
    """In a new copy of the list: a click that is repeated finds its answer ready drawn."""
    return site.option_click(site.store(list_file), "Tactical Squad", "Melta Bombs")


def clicks(sites: list[Site], lists: dict[str, ListFile], rounds: int) -> Times:
    times: Times = defaultdict(lambda: ([], []))
    with served(sites):
        for title, list_file in lists.items():
            for _, site in in_turn(sites, 3):
                site.time_of(*melta_bombs(site, list_file))
            for column, site in in_turn(sites, rounds):
                times[title][column].append(site.time_of(*melta_bombs(site, list_file)))
    return times


def first_requests(site: Site, marines: ListFile) -> dict[str, Click]:
    """Each is in a codex of its own."""
    requests = {"An option, Space Marines": melta_bombs(site, marines)}
    for book, unit in OTHER_BOOKS.items():
        detachment = {"type": "Combined Arms Detachment", "codex": book, "units": [{"unit": unit}]}
        base = site.store({"detachments": [detachment]})
        requests[f"Adding a unit, {book.split()[0]}"] = site.adding_click(base, unit)
    return requests


def first_clicks(sites: list[Site], marines: ListFile, bundled: ListFile, rounds: int) -> Times:
    """In new processes, which have drawn the same pages for another game's list."""
    times: Times = defaultdict(lambda: ([], []))
    with served(sites):
        waiting = {site: [first_requests(site, marines) for _ in range(rounds)] for site in sites}
    for _ in range(rounds):
        with served(sites):
            for site in sites:
                site.time_of(*site.adding_click(site.store(bundled), "Scout Squad"))
                site.time_of(*melta_bombs(site, bundled))
            requests = [waiting[site].pop() for site in sites]
            for work in requests[0]:
                for column, site in enumerate(sites):
                    times[work][column].append(site.time_of(*requests[column][work]))
    return times


def report(title: str, times: Times, most: float) -> bool:
    """Judged by the mean, which includes what only some requests pay, such as a collection."""
    print(f"{title:34}{'here':>10}{'beside':>10}{'times':>7}{'(medians)':>11}")
    ratios = {work: mean(here) / mean(there) for work, (here, there) in times.items()}
    for work, (here, there) in times.items():
        figures = f"{mean(here):7.1f} ms{mean(there):7.1f} ms{ratios[work]:7.2f}"
        verdict = f"target {most} {'met' if ratios[work] <= most else 'MISSED'}"
        print(f"  {work:32}{figures}{median(here) / median(there):11.2f}  {verdict}", flush=True)
    return max(ratios.values()) <= most


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=checkout, help="such as a worktree of the last release")
    parser.add_argument("shared", type=Path, help="the folder of reference material")
    parser.add_argument("--clicks", type=int, default=100, help="in each list")
    parser.add_argument("--starts", type=int, default=5, help="of each server, for first clicks")
    options = parser.parse_args()

    seventh = options.shared.resolve() / "corpus/7e"
    data = [seventh / CORE, *(seventh / f"{book}.cat" for book in (MARINES, *OTHER_BOOKS))]
    marines = yaml.safe_load((options.shared / "benchmark/marines-7e.yaml").read_text())
    bundled = yaml.safe_load((HERE / "benchmarks/marines-2000.yaml").read_text())
    lists = {"The benchmark list": marines, "A bundled 2,000-point list": bundled}
    met = True
    with tempfile.TemporaryDirectory() as homes:
        folders = {"here": HERE, "beside": options.other}
        sites = [Site(folder, Path(homes, name), data) for name, folder in folders.items()]
        if options.clicks:
            met &= report("A click", clicks(sites, lists, options.clicks), MOST_FOR_A_CLICK)
        if options.starts:
            times = first_clicks(sites, marines, bundled, options.starts)
            met &= report("The first click in a codex", times, MOST_FOR_A_FIRST_CLICK)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
