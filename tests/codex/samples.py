"""Small BattleScribe files, written out of short pieces."""

import io
import json
import zipfile

from codex.readers.files import Source
from codex.store.folder import FolderShelf

NAMESPACE = 'xmlns="http://www.battlescribe.net/schema/catalogueSchema"'


def core(body="", *, id="game", revision=1, version="2.03"):
    return Source(
        f"{id}.gst",
        f'<?xml version="1.0" encoding="UTF-8"?>\n<gameSystem id="{id}" name="Skirmish {id}" '
        f'revision="{revision}" battleScribeVersion="{version}">\n{body}\n</gameSystem>'.encode(),
    )


def catalogue(body="", *, id="army", system="game", revision=1, version="2.03"):
    return Source(
        f"{id}.cat",
        f'<?xml version="1.0" encoding="UTF-8"?>\n<catalogue {NAMESPACE} id="{id}" '
        f'name="Légion {id}" gameSystemId="{system}" revision="{revision}" '
        f'battleScribeVersion="{version}">\n{body}\n</catalogue>'.encode(),
    )


def in_json(id="army", root="catalogue", system="game", **keys):
    """As New Recruit writes it, with the id last."""
    book = {**keys, "name": f"Légion {id}", "gameSystemId": system, "revision": 1, "id": id}
    return Source(f"{id}.json", json.dumps({root: book}, ensure_ascii=False).encode())


def within(tag, *members):
    return f"<{tag}>{''.join(members)}</{tag}>"


def entry(id, *parts, type="upgrade"):
    return f'<selectionEntry id="{id}" name="{id}" type="{type}">{"".join(parts)}</selectionEntry>'


def group(id, *parts):
    return f'<selectionEntryGroup id="{id}" name="{id}">{"".join(parts)}</selectionEntryGroup>'


def links(*targets, body=""):
    each = (
        f'<entryLink id="to-{target}-{n}" targetId="{target}">{body}</entryLink>'
        for n, target in enumerate(targets)
    )
    return within("entryLinks", *each)


def info_links(*targets):
    each = (f'<infoLink id="to-{t}-{n}" targetId="{t}"/>' for n, t in enumerate(targets))
    return within("infoLinks", *each)


def book_links(*targets):
    each = (
        f'<catalogueLink id="to-{t}" name="Book of {t}" targetId="{t}" importRootEntries="true"/>'
        for t in targets
    )
    return within("catalogueLinks", *each)


def units(*names):
    return within("selectionEntries", *(entry(name, type="model") for name in names))


def archive(name, members, compression=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", compression) as opened:
        for path, content in members.items():
            opened.writestr(path, content)
    return Source(name, packed.getvalue())


def opened(*sources, id="army"):
    shelf = FolderShelf(*sources)
    return shelf.open(shelf.pin(next(each for each in shelf.listings() if each.id == id)))


def saved(folder, *sources):
    for source in sources:
        (folder / source.name).write_bytes(source.content)
    return folder
