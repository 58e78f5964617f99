"""The crowd that `benchmarks.load` has Locust play. It imports nothing of the site's."""

import json
import os
import random
import re
import time
from itertools import cycle
from pathlib import Path
from uuid import uuid4

from locust import FastHttpUser, events, task

FOLDER = Path(os.environ["LOAD_FOLDER"])
PLAN = json.loads((FOLDER / "plan.json").read_text())
CSRF_SECRET = "b" * 32
GLANCE_PAUSE = 0.35  # seconds from an answer until the page asks for the open unit's odds

seeded = random.Random(0)
seats = iter(PLAN["seats"])
answers = (FOLDER / "answers.jsonl").open("w", buffering=1)


@events.request.add_listener
def record(name: str, response_time: float, exception: Exception | None, **_: object) -> None:
    print(json.dumps([time.time(), name, response_time, str(exception or "")]), file=answers)


def shared_path() -> str:
    return seeded.choice(PLAN["seats"])["share_path"]


class Person(FastHttpUser):
    abstract = True
    pause = 3  # seconds from one request to the next, on average
    default_headers = {"Accept-Encoding": "gzip"}

    def on_start(self) -> None:
        # Locust starts people in batches, which would stay in step.
        time.sleep(seeded.uniform(0, self.pause))
        self.due = time.monotonic()

    def wait_time(self) -> float:
        """A slow answer shortens the wait, so that it does not ease the load."""
        now = time.monotonic()
        self.due = max(now, self.due + self.pause * seeded.uniform(0.5, 1.5))
        return self.due - now


class Player(Person):
    """Sends what the builder's page does."""

    fixed_count = len(PLAN["seats"])

    def on_start(self) -> None:
        seat = next(seats)
        self.clicks, self.version = cycle(seat["clicks"]), 1
        self.headers = {
            "Cookie": f"{seat['cookie']}; csrftoken={CSRF_SECRET}",
            "X-CSRFToken": CSRF_SECRET,
            "HX-Request": "true",
        }
        super().on_start()

    @task
    def click(self) -> None:
        path, form = next(self.clicks)
        data = form and {**form, "version": self.version, "click": uuid4().hex}
        method = "POST" if form else "GET"
        page = self.client.request(method, path, "click", data, headers=dict(self.headers))
        if version := re.search(r'data-version="(\d+)"', page.text or ""):
            self.version = int(version[1])
        if odds := re.search(r'id="glance" data-address="([^"]+)"', page.text or ""):
            time.sleep(GLANCE_PAUSE)
            self.client.get(odds[1], name="odds", headers=dict(self.headers))


class Reader(Person):
    """Has no copy of the page, so each one is drawn."""

    fixed_count = PLAN["readers"]
    abstract = not fixed_count

    @task
    def read(self) -> None:
        self.client.get(shared_path(), name="share page")


class Printer(Person):
    fixed_count = PLAN["printers"]
    abstract = not fixed_count
    pause = 5

    @task
    def download(self) -> None:
        self.client.get(f"{shared_path()}.pdf", name="PDF")
