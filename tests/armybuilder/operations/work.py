"""Long jobs, started as people start them."""

import json
import re
from io import BytesIO

from pypdf import PdfReader

from armybuilder.events.pack import PRESSES, RUN
from tests.armybuilder.operations.processes import until
from tests.armybuilder.operations.sites import Visitor
from tests.bundled import SIXTH_EDITION
from tests.players import list_file

PLAN = {
    "name": "Open Day",
    "time_zone": "UTC",
    "deadline": "2099-07-01T18:00",
    "rules": {"points": 500},
}


class Work:
    """The one job on a site."""

    def job(self):
        [row] = self.site.sql("SELECT state, attempts, step, done, total FROM jobs_job")
        return dict(zip(("state", "attempts", "step", "done", "total"), row, strict=True))

    def page(self):
        return self.visitor.get(self.path).raise_for_status().text

    def wait_until_midway(self):
        def is_midway():
            job = self.job()
            assert job["state"] in ("waiting", "running")
            return job["step"].startswith(self.step) and job["done"] > 0

        until(is_midway, pause=0.01)

    def wait_until_over(self):
        until(lambda: self.job()["state"] in ("done", "failed"))


class Import(Work):
    """An administrator uploads copies of a bundled codex, each under a name of its own."""

    step = "Indexing"

    def __init__(self, site, size=12):
        self.site, self.visitor = site, Visitor(site).sign_in("admin")
        self.names = [f"Dynasty {number:02}" for number in range(size)]
        text = (SIXTH_EDITION / "necrons.yaml").read_text()
        books = {name: re.sub("(?m)^codex: .*", f"codex: {name}", text) for name in self.names}
        files = [("files_sent", (f"{name}.yaml", book.encode())) for name, book in books.items()]
        self.path = self.visitor.submit("/data/", files).headers["Location"]

    def units_by_codex(self):
        return self.site.sql(
            "SELECT codex.name, count(unit.id) FROM codex_codex codex"
            " LEFT JOIN codex_unit unit ON unit.revision_id = codex.current_id"
            " WHERE codex.name LIKE 'Dynasty%' OR codex.name = 'Necrons'"
            " GROUP BY codex.name ORDER BY codex.name"
        )

    def assert_nothing_shows(self):
        assert [name for name, _ in self.units_by_codex()] == ["Necrons"]
        assert self.visitor.get("/api/v1/codexes/?search=Dynasty").json()["count"] == 0

    def assert_done_once(self):
        assert self.job()["state"] == "done"
        *installed, (_, units) = self.units_by_codex()
        assert installed == [(name, units) for name in self.names]
        assert self.site.sql("SELECT digest FROM codex_revision WHERE codex_id IS NULL") == []
        assert self.names[-1] in self.page()


class Pack(Work):
    """An organiser uploads the players' lists, and orders the tournament pack."""

    step = "Printing"

    # A run reports all at once, so there is a midway only if another run waits for a press.
    def __init__(self, site, size=PRESSES * RUN + 1):
        self.site, self.visitor = site, Visitor(site).sign_in("admin")
        token = {"X-CSRFToken": self.visitor.cookies["csrftoken"]}
        made = self.visitor.post("/api/v1/events/", json=PLAN, headers=token)
        self.event = f"/events/{made.raise_for_status().json()['slug']}/"
        self.path = f"{self.event}desk/"
        self.players = [f"Player {number:02}" for number in range(size)]
        content = json.dumps(list_file()).encode()
        files = [("file", (f"{player}.json", content)) for player in self.players]
        uploads = f"/api/v1{self.event}uploads/"
        self.visitor.post(uploads, files=files, headers=token).raise_for_status()
        # On a busy machine the upload goes on as a job, which is not the one to watch.
        until(lambda: not site.sql("SELECT id FROM jobs_job WHERE finished IS NULL"))
        site.sql("DELETE FROM jobs_job")
        order = {"layout": "tournament", "paper": "a4", "copies": 1}
        assert self.visitor.press(f"{self.event}pack/", **order).is_redirect

    def assert_nothing_shows(self):
        assert self.visitor.get(f"{self.event}pack.pdf").status_code == 404

    def assert_done_once(self):
        assert self.job()["state"] == "done"
        pdf = PdfReader(BytesIO(self.visitor.get(f"{self.event}pack.pdf").content))
        assert [each.title.split(" · ")[0] for each in pdf.outline] == ["Entries", *self.players]
        assert len(pdf.pages) == 1 + len(self.players)
        assert len(list(self.site.home.glob("files/**/*.pdf"))) == 1
