from django.urls import path

from armybuilder.events.views import bans, entries, organisers, players, public

app_name = "events"

EVENT = "events/<slug:slug>"
ENTRY = f"{EVENT}/entries/<uuid:entry_id>"
LIST = "lists/<uuid:list_id>/event"

urlpatterns = [
    path("events/", public.index, name="index"),
    path("events/new/", organisers.create, name="create"),
    path("events/new/bans/", bans.matches, name="bans"),
    path(f"{EVENT}/", public.event, name="event"),
    path(f"{EVENT}/lists/", public.lists, name="lists"),
    path(f"{EVENT}/checksum/", public.checksum, name="checksum"),
    path(f"{EVENT}/start/", players.start, name="start"),
    path(f"{EVENT}/kinds/", players.kinds, name="kinds"),
    path(f"{EVENT}/enlist/", players.enlist, name="enlist"),
    path(f"{LIST}/", players.submit, name="submit"),
    path(f"{LIST}/move/", players.move, name="move"),
    path(f"{LIST}/leave/", players.leave, name="leave"),
    path(f"{ENTRY}/", entries.entry, name="entry"),
    path(f"{ENTRY}/<int:number>/", entries.entry, name="entry"),
    path(f"{ENTRY}/<int:number>.<slug:format>", entries.file, name="file"),
    path(f"{ENTRY}/<int:number>/changes/", entries.changes, name="changes"),
    path(f"{ENTRY}/accept/", entries.accept, name="accept"),
    path(f"{ENTRY}/return/", entries.send_back, name="return"),
    path(f"{ENTRY}/fault/", entries.rule_a_fault, name="fault"),
    path(f"{ENTRY}/withdraw/", entries.withdraw, name="withdraw"),
    path(f"{EVENT}/desk/", organisers.entries, name="desk"),
    path(f"{EVENT}/settings/", organisers.change, name="change"),
    path(f"{EVENT}/delete/", organisers.delete, name="delete"),
    path(f"{EVENT}/publish/", organisers.publish, name="publish"),
    path(f"{EVENT}/recheck/", organisers.recheck, name="recheck"),
    path(f"{EVENT}/upload/", organisers.upload, name="upload"),
    path(f"{EVENT}/pack/", organisers.pack, name="pack"),
    path(f"{EVENT}/pack.pdf", organisers.pack_file, {"format": "pdf"}, name="pack_pdf"),
    path(f"{EVENT}/pack.csv", organisers.pack_file, {"format": "csv"}, name="pack_csv"),
]
