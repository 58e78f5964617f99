"""For each route, the requests that might be its costliest. A new route must be given some."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse
from django.utils.http import urlencode

from armybuilder.events.models import MAX_COMMENT
from armybuilder.exports.formats import FORMATS
from armybuilder.exports.layouts import Layout
from benchmarks.costliest import inputs
from benchmarks.costliest.scenes import PASSWORD, Site, Values
from codex import models
from rules.lists.document import MAX_EDITS, MAX_NAME, MAX_NOTES
from tests.armybuilder.core.guards.routes import own_routes

Make = Callable[[Values], dict[str, Any]]


def nothing(values: Values) -> dict[str, Any]:
    return {}


@dataclass(frozen=True)
class Case:
    method: str
    on: str  # the attribute of `Site` whose every member it is tried on, if any
    fields: Make = nothing  # the query of a GET, or else the body
    path: Make = nothing  # parameters in place of the usual ones
    note: str = ""


@dataclass(frozen=True)
class Request:
    title: str
    method: str
    address: str
    content_type: str
    fields: Callable[[], dict[str, Any]] = field(repr=False)

    def body(self) -> bytes:
        if self.content_type == MULTIPART_CONTENT:
            return encode_multipart(BOUNDARY, self.fields())
        return json.dumps(self.fields(), default=str).encode()


CASES: dict[str, list[Case]] = defaultdict(list)


def case(methods: str, routes: str, on: str = "", *more: Make, **named: Any) -> None:
    """`routes` is a namespace, a colon, and names with spaces between them."""
    space, colon, names = routes.rpartition(":")
    for name in names.split():
        CASES[space + colon + name] += (Case(it, on, *more, **named) for it in methods.split())


def given(**fields: Any) -> Make:
    return lambda values: fields


def taken(**names: str) -> Make:
    return lambda values: {name: values[source] for name, source in names.items()}


def list_file(values: Values) -> inputs.Json:
    return inputs.within_a_body(inputs.LISTS[values["scene"]]())


def edits(values: Values) -> list[inputs.Json]:
    add = {"op": "add_unit", "detachment": values["detachment"], "entry": values["entry"]}
    return [add, {"op": "copy_unit", "unit": values["unit"]}] * (MAX_EDITS // 4) + [
        {"op": "reorder", "unit": values["unit"], "step": step} for step in (-1, 1)
    ] * (MAX_EDITS // 4)


def click(values: Values, behind: int = 0) -> dict[str, Any]:
    return {"version": values["version"] - behind, "edits": json.dumps(edits(values))}


def completing(values: Values) -> dict[str, Any]:
    return {"version": values["version"], "edits": json.dumps([{"op": "complete"}])}


def upload(name: str, content: Callable[[Values], bytes], copies: int = 1) -> Make:
    return lambda values: {
        "file": [SimpleUploadedFile(f"{n}{name}", content(values)) for n in range(copies)]
    }


def whole_list(values: Values) -> bytes:
    return json.dumps(inputs.LISTS[values["scene"]]()).encode()


def ordinary_lists(values: Values) -> bytes:
    content = json.dumps(inputs.ORDINARY).encode()
    return inputs.zipped({f"player {number}.json": content for number in range(1_000)})


def last(model: Any) -> Make:
    return lambda values: {"pk": values["rows"][model.__name__]}


SEEN, NAME, BINNED = taken(version="version"), inputs.text(MAX_NAME), taken(list_id="binned")
FULL_EVENT, PACKED = taken(slug="full_event"), taken(slug="with_pack")
PLAN = {"name": NAME, "time_zone": "UTC", "deadline": "2100-01-01T12:00", "about": "x" * MAX_NOTES}
TAGS = [f"{number:x<40}" for number in range(20)]

# Pages whose cost no visitor can raise, or that draw on all that the account has.
case("GET", "healthz")
case("GET", "api:schema docs event_presets events revisions")
case("GET", "accounts:account sign_up sign_in change_email change_password reset_password delete")
case("GET", "accounts:new_password")
case("GET", "builder:home")
case("GET", "builder:kinds", "", taken(army="army"))
case("GET", "events:index create")
case("POST", "events:bans", "", given(ban_search="a", banned_units="\n".join(["Captain"] * 100)))
case("GET", "exports:robots")
case("GET", "homebrew:index guide schema edit download")
case("GET", "jobs:progress")
case("GET", "lists:lists bin compare archive transfer")
case("GET", "play:manifest worker")
case("GET", "updates:data book changes")
case("GET", "updates:job", path=taken(job_id="data_job"))
case("GET", "updates:set_up", path=taken(key="set_up"))
case("GET", "api:changes", "", taken(since="since"))
case("GET", "api:lists bin", "", given(page_size=200, q="unit"))
case("GET", "lists:lists", "", given(order="name", q="unit 9"))
case("POST", "builder:example", path=given(slug="space-marines"))
case("POST", "accounts:sign_in", "", given(username="titus", password="x" * 2_000_000))
case("POST", "accounts:sign_up", "", given(username="a", password1=PASSWORD, password2=PASSWORD))
case("POST", "accounts:sign_out revoke_token")
case("POST", "accounts:delete", "", given(password=PASSWORD))

# The library and homebrew
for kind, model in {
    **{"system": models.GameSystem, "codex": models.Codex, "unit": models.Unit},
    **{"unit-type": models.UnitType, "wargear": models.Wargear, "rule": models.SpecialRule},
}.items():
    case("GET", f"api:{kind}-list", "", given(page_size=200, q="e"))
    case("GET", f"api:{kind}-detail", path=last(model))
case("GET", "library:index", "", given(q="e a"))
case("GET", "library:allies", path=given(id="7e"))
case("GET", "library:book", "books", given(q="e"))
case("GET", "library:section", "books", path=given(section="units"))
case("GET", "library:named", "books", path=taken(slug="named"))
case("GET", "library:topic", "books", path=lambda v: {"section": "wargear", "slug": v["wargear"]})
case("GET", "library:topic", "books", path=lambda v: {"section": "units", "slug": v["units"][0]})
case("GET POST", "library:add", "books", path=lambda v: {"slug": v["units"][0]})
case("GET", "library:compare", "books", lambda v: {"unit": [f"{v['key']}/{u}" for u in v["units"]]})
case(
    "POST", "homebrew:new preview edit", "", lambda v: {"text": inputs.codex_text("B"), "saves": 1}
)
case("POST", "homebrew:upload", "", upload(".yaml", lambda v: inputs.codex_text("B").encode()))
case("POST", "homebrew:share delete", "", given(shared="yes"))

# Lists in
case("POST", "api:check lists event_check", "lists", list_file)
case("PUT", "api:list", "lists", lambda v: SEEN(v) | {"list": list_file(v)})
for route in ("lists:upload", "events:upload", "api:uploads"):
    case("POST", route, "lists", upload(".json", whole_list))
    case("POST", route, "lists", upload(".yaml", whole_list), note="as YAML")
    case("POST", route, "lists", upload(".json", whole_list, copies=8), note="eight files")
    case("POST", route, "", upload(".zip", ordinary_lists), PACKED, note="1,000 lists")
for note, pasted in inputs.pastes().items():
    case("POST", "lists:paste", "", given(text=pasted), note=note)

# Reading a list
case("GET", "api:list detachments offers controls update sharing list_event", "lists")
case("GET", "api:version", "lists", path=given(number=1))
case("GET", "api:comparison", "lists", given(version=1))
case("GET", "api:versions", "", given(page_size=200), taken(list_id="long_history"))
case("GET", "builder:list unit add problems fits deployment detachments settings", "lists")
case("GET", "builder:summary upgrades units cuts copy_unit homebrew", "lists")
case("GET", "builder:find", "lists", given(q=NAME))
case("GET", "builder:preview", "lists", taken(entry="entry"))
case("GET", "builder:about", "lists", lambda v: {"selection": v["unit"], "rule": "Frag Grenades"})
case("GET", "lists:history sharing", path=taken(list_id="long_history"))
case("GET", "lists:version", "lists", path=given(number=1))
case(
    "GET",
    "lists:compare",
    "lists",
    lambda v: taken(a="list_id", b="list_id")(v) | {"a_version": 1},
)
case("GET", "lists:take_over", "lists")
case("GET", "updates:list", "lists")
case("GET", "play:reference play play_manifest glance", "lists")
case("GET", "play:odds", "lists", lambda v: {"enemy": f"http://localhost/s/{v['token']}"})
case("GET", "play:odds", "lists", given(phase="combat"), note="close combat")
case("POST", "api:unit_odds", "lists", given(under_marker=50))
VOLLEY = {"shots": 1_000, "ballistic_skill": 4, "strength": 5, "target": {"toughness": 4}}
case("POST", "api:odds", "", given(**VOLLEY, rules=["Tesla", "Master-crafted", "Twin-linked"]))

# Prints and exports
case("GET", "exports:share menu", "lists")
for scenes in ("lists", "prints"):
    case("GET", "play:reference_pdf", scenes)
    for layout in Layout.values:
        case(
            "GET",
            "exports:download",
            scenes,
            given(layout=layout),
            given(format="pdf"),
            note=layout,
        )
for layout in Layout.values:
    case("GET", "exports:print", "lists", given(layout=layout), note=layout)
for suffix in sorted(FORMATS.keys() - {"pdf"}):
    case("GET", "exports:download", "lists", path=given(format=suffix), note=suffix)
case("GET", "exports:shared_print", "lists", given(layout="cards"))
for route in ("exports:shared_file", "events:file"):
    for suffix in ("pdf", "rosz"):
        case("GET", route, "lists", given(layout="cards"), given(format=suffix), note=suffix)

# Changing a list
case("POST", "builder:list", "lists", click)
case("POST", "builder:list", "lists", lambda v: click(v, behind=3), note="from a stale tab")
case("POST", "api:edits", "lists", lambda v: SEEN(v) | {"edits": edits(v)})
case("GET", "api:closed", "lists", path=taken(within="detachment"))
case("GET", "builder:closed", "lists", path=taken(within="detachment"))
case("POST", "api:complete", "lists", SEEN)
case("POST", "api:open", "lists", taken(version="version", within="detachment", entry="entry"))
case("POST", "builder:list", "lists", completing, note="completing")
case("POST", "api:undo redo list_event_move", "lists", SEEN)
for route in ("api:restore", "lists:restore copy_version fix_link"):
    case("POST", route, "lists", SEEN, given(number=1))
for route in ("api:copy_unit", "builder:copy_unit"):
    case("POST", route, "lists", taken(to="other"))
case("PUT", "api:tags", "lists", given(tags=TAGS))
case("POST", "lists:tags", "lists", given(tags=",".join(TAGS)))
case("POST", "lists:name_version", "lists", given(name=NAME))
case("POST", "api:edit_link", "lists")
case("POST", "lists:copy copy_shared delete replace_link withdraw_link edit_link", "lists")
case("POST", "api:recover", "lists", path=BINNED)
case("POST", "lists:recover destroy", "lists", path=BINNED)

# Events
case("GET", "events:event lists desk change", path=FULL_EVENT)
case("GET", "api:event event_statistics entries", "", given(page_size=200), FULL_EVENT)
case("GET", "events:checksum", "lists", taken(checksum="checksum"))
case("GET", "events:submit entry changes", "lists")
case("GET", "api:checksum entry submission submission_changes", "lists")
case("GET", "events:pack_pdf pack_csv", path=PACKED)
case("GET", "api:pack pack_file", path=lambda v: PACKED(v) | {"suffix": "pdf"})
case("POST", "api:events", "", given(**PLAN, rules={}))
case("PUT", "api:event", "", given(**PLAN, rules={}), FULL_EVENT)
case("POST", "api:event_recheck event_publish pack", path=FULL_EVENT)
case("POST", "events:recheck publish delete", path=FULL_EVENT)
case("POST", "events:pack", "", given(layout="cards", paper="a4", copies=10), FULL_EVENT)
case("GET", "events:kinds", "", taken(army="army"), FULL_EVENT)
case("POST", "events:start", "", taken(army="army"), FULL_EVENT)
case("POST", "events:enlist", "lists", taken(list="other"))
case("POST", "events:submit", "lists", lambda v: SEEN(v) | {"player": NAME})
case("POST", "api:entries", "lists", lambda v: SEEN(v) | {"list_id": v["list_id"], "player": NAME})
case("POST", "events:move leave withdraw", "lists", SEEN)
case("POST", "events:fault", "lists", given(check="option.max", unit="Captain"))
for route in ("events:accept return", "api:accept return"):
    case("POST", route, "lists", given(number=2, comment="x" * MAX_COMMENT))


def routes_without_a_case() -> list[str]:
    unnamed = {"api:unnamed"}  # the 404 of the API
    return sorted({route.name for route in own_routes()} - CASES.keys() - unnamed)


def by_route(site: Site) -> Iterator[list[Request]]:
    """Reads come first, since a write may delete a file, which cannot be undone."""
    parameters: dict[str, tuple[str, ...]] = {}
    for route in own_routes():
        parameters.setdefault(route.name, route.parameters)
    for reading in (True, False):
        for name, cases in CASES.items():
            chosen = (each for each in cases if (each.method == "GET") == reading)
            yield [it for each in chosen for it in requests(name, parameters[name], each, site)]


def requests(name: str, parameters: tuple[str, ...], case: Case, site: Site) -> Iterator[Request]:
    for scene, own in (getattr(site, case.on) if case.on else {"": {}}).items():
        values = site.common | own | {"scene": scene}
        space = name.partition(":")[0]
        usual = {it: values.get(f"{space}.{it}", values.get(it)) for it in parameters}
        arguments = usual | {k: v for k, v in case.path(values).items() if k in parameters}
        address = reverse(name, kwargs=arguments)
        if case.method == "GET":
            address += f"?{urlencode(case.fields(values), doseq=True)}"
        is_json = space == "api" and name != "api:uploads"
        yield Request(
            ", ".join(filter(None, (f"{case.method} {name}", scene, case.note))),
            case.method,
            address,
            "application/json" if is_json else MULTIPART_CONTENT,
            lambda values=values: case.fields(values),
        )
