"""Every route of the site, as the owner, as a holder of the share link, and as strangers."""

import re

from django.test import Client

from tests.armybuilder.core.guards.routes import own_routes, routes
from tests.armybuilder.core.guards.site import SECRET, admin_pages
from tests.players import member, visitor


def named(**namespaces):
    return {f"{space}:{name}" for space, names in namespaces.items() for name in names.split()}


# Each route has its place in one of these.
ANYONE = {"healthz"} | named(
    accounts="sign_up sign_in sign_out reset_password",
    api="""schema docs check odds lists bin revisions changes events event_presets event_check
        checksum entries system-list system-detail codex-list codex-detail unit-list unit-detail
        unit-type-list unit-type-detail wargear-list wargear-detail rule-list rule-detail""",
    builder="home kinds example",
    events="index event checksum start kinds",
    exports="robots",
    homebrew="index guide schema",
    jobs="progress",
    library="index compare allies book section named topic add",
    lists="lists bin upload paste archive",
    play="manifest worker",
    updates="changes",
)
ANYONE_READS = named(api="event")  # and only its owner writes
MEMBERS = named(
    accounts="account change_email change_password delete",
    events="create bans",
    homebrew="new upload preview",
)
STAFF = named(updates="data job book")
OWNER = named(
    accounts="revoke_token",
    api="""list recover tags edits undo redo detachments offers controls copy_unit unit_odds
        versions version restore update comparison sharing edit_link event_recheck event_publish
        event_statistics pack pack_file uploads entry accept return submission submission_changes
        list_event list_event_move complete open closed""",
    builder="""list unit add problems fits deployment detachments settings about find preview
        summary upgrades units cuts copy_unit closed homebrew""",
    events="""lists enlist submit move leave entry file changes accept return fault withdraw desk
        change delete publish recheck upload pack pack_pdf pack_csv""",
    exports="menu download print",
    homebrew="edit download share delete",
    lists="""compare tags copy delete recover destroy history version name_version restore
        copy_version sharing replace_link withdraw_link fix_link edit_link transfer""",
    updates="list",
)
SHARE_LINK = named(exports="share shared_file shared_print", lists="copy_shared")
OWNER_OR_SHARE_LINK = named(play="odds reference reference_pdf play play_manifest glance")
OTHER_SECRET = named(accounts="new_password", lists="take_over", updates="set_up")
NOBODY = named(api="unnamed")
PLACES = (ANYONE, ANYONE_READS, MEMBERS, STAFF, OWNER, SHARE_LINK, OWNER_OR_SHARE_LINK)


def test_every_route_has_its_place():
    placed = [name for place in (*PLACES, OTHER_SECRET, NOBODY) for name in place]
    assert sorted({route.name for route in own_routes()}) == sorted(placed)


def is_refused(response):
    to_sign_in = re.match(r"/(account/sign-in|admin/login)/\?next=", response.get("Location", ""))
    is_void = response.context and response.context.get("validlink") is False
    return bool(response.status_code in (401, 403, 404) or to_sign_in or is_void)


def admitted(route, method):
    """Where the address holds a secret, these are they who have the right one."""
    if route.name in ANYONE or (route.name in ANYONE_READS and method == "GET"):
        needs_account = (route.name, method) == ("api:events", "POST")
        return {"owner", "member"} | (set() if needs_account else {"holder", "newcomer"})
    if route.name in MEMBERS:
        return {"owner", "member"}
    if route.name in STAFF | NOBODY:
        return set()
    if route.name in OTHER_SECRET or "token" not in route.parameters:
        return {"owner"}
    return {"owner", "holder"}


def walk(site, route, people):
    """The holder tries the share link's token for any secret, and strangers make one up."""
    secrets = [name for name in ("token", "key") if name in route.parameters]
    is_secret = route.name in SHARE_LINK | OWNER_OR_SHARE_LINK | OTHER_SECRET
    answered = False
    for method in route.methods:
        for who, client in people.items():
            guess = site.stored.share_token if who == "holder" else "x" * 22
            guessed = dict.fromkeys(secrets, guess) if is_secret and who != "owner" else {}
            response = site.ask(client, method, site.address(route, **guessed))
            if response.status_code == 405:
                break
            answered, place = True, (who, method, response.status_code)
            assert response.status_code < 500, place
            assert is_refused(response) != (who in admitted(route, method)), place
            if who != "owner":
                told = response.body + str(response.headers)
                has_link = who == "holder" and who in admitted(route, method) and guessed
                assert has_link or SECRET not in told, place
                assert not has_link or str(site.stored.pk) not in told, place
                assert guessed or site.stored.share_token not in told, place
    assert answered


def test_who_may_use_each_route(site, subtests):
    bearer = Client(headers={"Authorization": f"Bearer {site.stored.share_token}"})
    people = {"owner": site.owner, "holder": visitor(), "member": member("other")}
    people["newcomer"] = Client()
    for route in own_routes():
        with subtests.test(route.name):
            walk(site, route, people)
            if route.name in OWNER and route.name.startswith("api:"):
                for method in route.methods:
                    assert is_refused(site.ask(bearer, method, site.address(route)))


def test_the_admin_is_for_staff(site):
    plain = [route for route in routes() if route not in own_routes() and not route.parameters]
    paths = {site.path(route) for route in plain} - {"/admin/login/", "/admin/logout/"}
    for path in sorted(paths | set(admin_pages())):
        for client in (site.owner, Client()):
            assert is_refused(client.get(path)), path


def test_no_route_takes_a_write_with_cookies_and_no_csrf_token(site):
    site.promote()
    forger = Client(enforce_csrf_checks=True)
    forger.cookies = site.owner.cookies
    stateless = named(api="check odds event_check") | NOBODY
    for route in own_routes():
        for method in set(route.methods) - {"GET"}:
            if route.name not in stateless:
                response = site.ask(forger, method, site.path(route))
                assert response.status_code == 403, route.name
                assert "CSRF" in response.body or "form has expired" in response.body, route.name
