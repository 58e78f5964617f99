"""Starting a list: its game, its army, and its first detachment."""

from typing import NamedTuple

from django import forms
from django.http import QueryDict

from armybuilder.catalog import books
from armybuilder.catalog.shelf import PlayersShelf
from armybuilder.core.fields import PointsField
from codex.schema import DataError
from rules.events.event_rules import EventRules
from rules.events.judging import allowed_kinds
from rules.lists.document import MAX_NAME, ArmyList, new_list
from rules.lists.edits import apply, read_edit
from rules.lists.edits.commands import AddDetachment
from rules.options.detachments import (
    NamedKind,
    by_heading,
    ordinary,
    usual_start,
    with_compulsory_detachments,
)
from rules.options.offers import detachment_kinds


class KindMenu(NamedTuple):
    shelves: list[tuple[str, list[NamedKind]]]
    usual: str  # ids
    chosen: str


def kind_menu(
    book: books.StoredBook, shelf: PlayersShelf, asked: str = "", event: EventRules | None = None
) -> KindMenu | None:
    """None where there is nothing to ask."""
    try:
        codex = books.opened(book, shelf)
    except DataError:  # a homebrew whose base has changed under it; starting says so
        return None
    kinds = allowed_kinds(event, codex, detachment_kinds(codex))
    if len(ordinary(codex, kinds) or kinds) < 2:
        return None
    usual = usual_start(codex, kinds, shelf).id
    chosen = next((each.id for each in kinds if each.id == asked), usual)
    return KindMenu(by_heading(codex, kinds), usual, chosen)


class StartForm(forms.Form):
    army = forms.CharField()
    kind = forms.CharField(required=False)  # empty: the army's usual detachment
    points = PointsField(initial=1500)
    name = forms.CharField(max_length=MAX_NAME, required=False)

    def __init__(self, data: QueryDict | None, shelf: PlayersShelf) -> None:
        super().__init__(data)
        self.shelf, self.armies = shelf, books.armies(shelf)

    def book(self, id: str) -> books.StoredBook | None:
        return next((book for book in self.armies if str(book.pk) == id), None)

    def clean_army(self) -> books.StoredBook:
        if book := self.book(self.cleaned_data["army"]):
            return book
        raise forms.ValidationError("Choose one of these armies.")

    def army_list(self, event: EventRules | None = None) -> ArmyList:
        """Ready for its first unit."""
        book, points = self.cleaned_data["army"], self.cleaned_data["points"]
        name = self.cleaned_data["name"] or f"My {book.faction or book.name}"[:MAX_NAME]
        codex = books.opened(book, self.shelf)
        if not (kinds := detachment_kinds(codex)):
            raise DataError(f"{book.name} has no kind of detachment to build.")
        if not (allowed := allowed_kinds(event, codex, kinds)):
            raise DataError(f"The event allows none of the detachments of {book.name}.")
        kind = self.cleaned_data["kind"] or usual_start(codex, allowed, self.shelf).id
        if all(each.id != kind for each in kinds):
            raise DataError(f"{book.name} has no such detachment. Choose one of its own.")
        if all(each.id != kind for each in allowed):
            raise DataError("The event does not allow that detachment. Choose another.")
        details = read_edit({"op": "set_details", "name": name, "points": points})
        detachment = AddDetachment(book.listing.system, book.listing.id, kind)
        started = apply(new_list(), self.shelf, details, detachment).army_list
        return with_compulsory_detachments(started, self.shelf)


class Chooser:
    """What the form offers: the armies of one game, and the detachments of one army."""

    def __init__(self, form: StartForm, asked: QueryDict) -> None:
        self.games = books.by_game(form.armies, form.shelf)
        named = form.book(asked.get("army", ""))
        wanted = books.game(named) if named else asked.get("game")
        first = next(iter(self.games), None)
        self.game = next((each for each in self.games if each.id == wanted), first)
        self.shelves = books.by_origin(self.game.armies) if self.game else []
        self.book = named or (self.shelves[0][1][0] if self.shelves else None)
        self.kinds = self.book and kind_menu(self.book, form.shelf, asked.get("kind", ""))

    @property
    def has_both_origins(self) -> bool:
        return {books.BUILT_IN, books.COMMUNITY} <= {heading for heading, _ in self.shelves}
