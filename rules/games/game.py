"""What a game is. docs/architecture.md says how to add one."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from msgspec.structs import replace

from codex.schema import (
    Book,
    Codex,
    CodexRule,
    ForceEntry,
    Listing,
    Option,
    Profile,
    Traits,
    Transport,
)
from codex.schema.erratum import ShippedErratum
from codex.schema.traits import CHARACTER, Allegiance, Issued
from rules.army.army import Army
from rules.army.briefing import UNUSED_DISCIPLINES, UNUSED_TABLE, Briefing
from rules.army.counters import HEALTH
from rules.army.datasheet import Datasheets
from rules.army.deploying import WAYS, Way
from rules.army.gathering import Gathering, Nature
from rules.army.rulebook import Rulebook
from rules.army.unit import Unit
from rules.engine.checks import Certainty
from rules.engine.descriptions import Description
from rules.engine.tree import Node
from rules.games import any_game
from rules.games.shorthand import Shorthand
from rules.lists.document import Deploy

if TYPE_CHECKING:
    from rules.games.alliances import AlliesChart
    from rules.games.coverage import Coverage
    from rules.games.odds import Odds
    from rules.games.published_odds import PublishedOdds
    from rules.games.restrictions import Preset, Restrictions

# Whom a kind of detachment is for: one army, any army, or those who play in some special way.
DetachmentScope = Literal["own", "common", "special"]
NO_SHORTHAND = Shorthand()


class Game:
    """As it stands here, a game of which we have only the data. One whose rulebook we know is a
    subclass, which overrides what it needs and inherits no check."""

    id = ""  # its books' `edition`, or else the id of its one game system
    name = ""  # short, for a heading
    title = ""  # in full
    family = ""  # a title for all the games of its folder

    # Its books

    repository = ""  # where the community publishes it: "owner/name" or "owner/name@tag"
    bundled = ""  # our own books' folder in `codex/bundled`, whose core explains common rules
    bundled_system = ""  # the id of the game system in that folder, if it is an edition's
    rulebook_core = ""  # the bundled folder whose unit types its homebrew may use
    characteristics: Mapping[str, tuple[str, ...]] = {}  # the rows of its stat lines, in our YAML
    first_unit: Mapping[str, str] = {}  # of a new homebrew book: its role, type and stats

    def recognises(self, book: Book, core: Book) -> bool:
        """Whether the book is of this game. The registry asks each game in turn."""
        return False

    def errata(self, listing: Listing) -> Sequence[ShippedErratum]:
        """Ours for a book of this title, of which each applies only where its fault is."""
        return ()

    def army_of(self, book: Book) -> Allegiance:
        """Its edition, its faction and its kind."""
        return book.army or Allegiance()

    # Its entries

    extras_title = ""  # of the entries that many players leave out

    def settle(self, option: Option) -> Traits:
        """What an entry is, where its file cannot say."""
        return any_game.settle(option)

    def supplied_profiles(self, option: Option) -> Sequence[Profile]:
        """Those that its file lacks, or has incomplete under the same id."""
        return ()

    def coverage(self, codex: Codex) -> Coverage | None:
        """How much of a codex `settle` understands."""
        return None

    def is_extra(self, option: Option) -> bool:
        """Whether it is among those that `extras_title` names."""
        return False

    def is_extras_switch(self, option: Option) -> bool:
        """The data's own way to show the extras: an entry that is added to the detachment."""
        return False

    def switch_titles(self, option: Option) -> dict[str, str]:
        """By id, the data's switches that a top-level entry is or holds, as we show them."""
        return dict.fromkeys(option.ids if self.is_extras_switch(option) else (), self.extras_title)

    def choice_for_limit(self, group: Option, limit: float | None) -> Option | None:
        """Of a group that follows the list's points limit: its member for this one."""
        return None

    # The rules of its single codexes

    def codex_rules(self, codex: Codex) -> Sequence[CodexRule]:
        """Those that we know of, where its files cannot state them."""
        return ()

    def building_sentences(self, rule: str, text: str) -> Sequence[str]:
        """Those of a text that bear on building an army."""
        return ()

    def words_for_units(self, codex: Codex) -> Iterable[str]:
        """What a codex rule may call a unit, besides the names in the data."""
        return ()

    # Its detachments

    has_one_detachment = False  # in the data's sense, so that there are none to add or count

    def usual_detachment(self, kinds: Sequence[ForceEntry], is_ally: bool) -> ForceEntry:
        """The one that a player means who names none."""
        return kinds[0]

    def detachment_scope(self, codex: Codex, kind: ForceEntry) -> DetachmentScope:
        own = (each for book in codex.books if book is not codex.core for each in book.forces)
        return "own" if any(each.id == kind.id for each in own) else "common"

    def detachment_name(self, written: str) -> str:
        """What the book calls a kind of detachment, from what the data does."""
        return written

    def entry_name(self, written: str) -> str:
        """What a player is shown for an entry, from what the data calls it."""
        return written

    def group_name(self, group: Option, written: str) -> str:
        return written

    # Its words

    joined_by = "Joined by"  # before the names of a unit's characters
    example_file: Mapping[str, Any] = {}  # a short list file
    example_text = ""  # and one as a player would type it

    @property
    def shorthand(self) -> Shorthand:
        """How its players write their lists."""
        return NO_SHORTHAND

    def spell(self, rule: str) -> str:
        """One spelling for a special rule, however a file writes it."""
        return " ".join(rule.split())

    def read_remark(self, remark: str) -> Mapping[str, Any]:
        """The particulars that one of its `Briefing`'s remarks stands for in a list's text."""
        if remark.startswith(UNUSED_TABLE):
            return {"warlord_table": remark.removeprefix(UNUSED_TABLE)}
        if remark.startswith(UNUSED_DISCIPLINES):
            return {"disciplines": tuple(remark.removeprefix(UNUSED_DISCIPLINES).split(", "))}
        ways = {**WAYS, **self.ways_to_deploy}.items()
        said = remark.casefold().strip("() .")
        named = (how for how, way in ways if said in (how, way.name.casefold()))
        return {"deploy": how} if (how := next(named, "")) else {}

    # Its models

    master_types = frozenset({CHARACTER})  # a model bought for such a one is its companion
    ridden_types: frozenset[str] = frozenset()  # a mount of these has a stat line of its own
    ceilings: Mapping[str, int] = {}  # of characteristics, by their names in lower case
    health: Mapping[str, str] = HEALTH
    # What a player may state where the data is silent. With none, silence is not remarked on.
    stated_types: tuple[str, ...] = ()
    stated_rules: tuple[str, ...] = ()

    def type_names(self, types: tuple[str, ...]) -> tuple[str, ...]:
        """One model's types, with those that follow from them."""
        return types

    def type_words(self, name: str) -> Sequence[str]:
        """The types that one of the `stated_types` stands for."""
        return (name,)

    def read_types(self, typed: str) -> Sequence[str]:
        """Types as a host typed them. Raises `DataError` for a word that is none."""
        return [word.strip() for word in re.split("[,()]", typed) if word.strip()]

    def rules_given(self, option: Option, description: Description) -> frozenset[str]:
        """The special rules that an entry gives to the model that bears it."""
        names = (*(rule.name for rule in description.rules), *option.traits.rules)
        return frozenset(map(self.spell, names))

    def issued(self, unit: Unit) -> Mapping[Node, Sequence[Issued]]:
        """What each copy of a model has, though the list holds no selection for it."""
        return {}

    def with_grants(self, types: tuple[str, ...], rules: frozenset[str]) -> frozenset[str]:
        """A model's rules, with those that its types give it."""
        return rules

    def may_carry(self, traits: Traits) -> bool:
        """Whether it makes sense to ask how many seats it has."""
        return traits.transport is not None

    def with_seats(self, traits: Traits, seats: int) -> Traits:
        hold = replace(traits.transport or Transport(), seats=seats)
        return replace(traits, transport=hold if seats else None)

    def refit(self, gathered: Gathering) -> None:
        """Change a unit's models in ways that their traits cannot say."""

    def nature_of(self, gathered: Gathering) -> Nature:
        """What a unit's models make of it as a whole."""
        traits = [node.option.traits for node in gathered.nodes]
        rules = [model.rules for model in gathered.models] or [frozenset()]
        duty: Deploy = next((each.must_reserve for each in traits if each.must_reserve), "")
        return Nature(
            kinds=frozenset(word for model in gathered.models for word in model.types),
            own_rules=rules[0].union(*rules),
            common_rules=rules[0].intersection(*rules),
            independent=traits[0].detaches or bool(traits[0].joins_only),
            duty=duty if self.has_rulebook else "",
        )

    # Its rules

    rulebook = Rulebook()
    army_class: type[Army] = Army
    ways_to_deploy: Mapping[Deploy, Way] = {}

    @property
    def has_rulebook(self) -> bool:
        return bool(self.id)

    def certainty_of(self, code: str) -> Certainty | None:
        """None where it has no such check."""
        check = self.rulebook.checks.get(code)
        return check.certainty_in(self.id) if check else None

    def way(self, deploy: Deploy) -> Way:
        """Also of one that it does not offer, since a list may ask for anything."""
        return self.ways_to_deploy.get(deploy) or WAYS[deploy]

    # What else it offers

    briefing_class: type[Briefing[Any]] = Briefing
    datasheets: Datasheets | None = None
    app_text: Callable[[Army], str] | None = None  # a list as its publisher's app writes one
    odds: Odds | None = None  # for the pages
    published_odds: PublishedOdds | None = None  # for the API
    allies: AlliesChart | None = None
    restrictions: Restrictions | None = None  # that an event may add to the common ones
    presets: Mapping[str, Preset] = {}  # for events, by a key that no other game uses
