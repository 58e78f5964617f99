"""Lists and their owners, for the tests of pages and of the API."""

from django.contrib.auth.models import User
from django.test import Client

from armybuilder.core.keys import hashed, new_key
from armybuilder.lists import services
from armybuilder.lists.access import OWNER_COOKIE
from armybuilder.lists.models import Owner
from codex.store.database import shelf
from rules.formats.listfile import read_list
from rules.lists.edits.commands import SetDetails

PASSWORD = "for the emperor 40k"
CAPTAIN = {"unit": "Captain"}  # 90 points
SQUAD = {"unit": "Tactical Squad"}  # 70
SCOUTS = {"unit": "Scout Squad"}  # 55


def list_file(*units, name="Second Company", points=500):
    """Legal, at 215 points, unless other units are given."""
    tactics = {"unit": "Chapter Tactics", "options": ["Ultramarines"]}
    detachment = {
        "type": "Primary Detachment",
        "codex": "Space Marines",
        "units": [tactics, *(units or (CAPTAIN, SQUAD, SCOUTS))],
    }
    return {"name": name, "points": points, "detachments": [detachment]}


def store(owner, *units, **details):
    army_list = read_list(list_file(*units, **details), shelf)
    return services.create_list(owner=owner, army_list=army_list).stored


def edit(stored, *edits, **options):
    return services.edit_list(stored=stored, version=stored.version, edits=edits, **options).stored


def rename(stored, name):
    return edit(stored, SetDetails(name=name))


def visitor(**options):
    """A browser with an owner cookie. Its `owner` is that cookie's."""
    client, key = Client(**options), new_key()
    client.cookies[OWNER_COOKIE] = key
    client.owner = Owner.objects.create(key_hash=hashed(key))
    return client


def member(username="titus", **options):
    """A browser that is signed in."""
    client = Client(**options)
    client.user = User.objects.create_user(username, f"{username}@example.com", PASSWORD)
    client.owner = Owner.objects.create(user=client.user)
    client.force_login(client.user)
    return client


def sign_in(page, client, live_server):
    """The page becomes that signed-in client."""
    session = client.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
