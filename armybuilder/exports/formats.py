"""The files that a list can become."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import json

from armybuilder.exports import texts
from armybuilder.exports.layouts import Setup
from armybuilder.exports.pdf import write_pdf
from armybuilder.sheet import Sheet, sheet_of
from codex.schema import DataError
from rules.evaluation import Evaluation
from rules.formats.listfile import write_list
from rules.formats.ros.writer import write_ros, write_rosz
from rules.games.game import Game


@dataclass(frozen=True)
class Export:
    evaluation: Evaluation
    setup: Setup = field(default_factory=Setup)
    link: str = ""  # to this exact version
    event: str = ""

    @cached_property
    def sheet(self) -> Sheet:
        return sheet_of(self.evaluation, event=self.event, link=self.link)

    @property
    def formats(self) -> dict[str, "Format"]:
        game = self.evaluation.army.game
        return {key: each for key, each in FORMATS.items() if each.is_offered(game)}


@dataclass(frozen=True)
class Format:
    label: str
    content_type: str
    write: Callable[[Export], bytes]
    inline: bool = False  # a browser can show it
    ending: str = ""  # of a file's name, where the format's key would not do
    is_offered: Callable[[Game], bool] = lambda game: True


def list_file(export: Export) -> bytes:
    evaluation = export.evaluation
    written = write_list(evaluation.own, evaluation.roster.shelf)
    return json.format(json.encode(written)) + b"\n"


def text(label: str, write: Callable[[Sheet], str], subtype: str = "plain") -> Format:
    content_type = f"text/{subtype}; charset=utf-8"
    return Format(label, content_type, lambda export: write(export.sheet).encode(), inline=True)


def app_text(export: Export) -> bytes:
    army = export.evaluation.army
    if not army.game.app_text:
        raise DataError("This list's game has no official app, so it has no such layout. Use txt.")
    return army.game.app_text(army).encode()


FORMATS = {
    "pdf": Format("PDF", "application/pdf", lambda e: write_pdf(e.sheet, e.setup), inline=True),
    "txt": text("Plain text", texts.plain_text),
    "app": Format(
        "Official app's layout",
        "text/plain; charset=utf-8",
        app_text,
        inline=True,
        ending="-app.txt",
        is_offered=lambda game: game.app_text is not None,
    ),
    "md": text("Markdown", texts.markdown, "markdown"),
    "bbcode": text("BBCode", texts.bbcode),
    "json": Format("List file", "application/json", list_file, inline=True),
    "rosz": Format("BattleScribe", "application/zip", lambda e: write_rosz(e.evaluation)),
    "ros": Format("BattleScribe, unzipped", "application/xml", lambda e: write_ros(e.evaluation)),
}
