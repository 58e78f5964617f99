"""From a text to a list: read what it says, resolve that in each book that it may mean, and keep
the army that the evidence bears out."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice, product
from math import inf

from msgspec.structs import replace

from codex.schema import DataError, Listing, Shelf, read_points
from rules.army.muster import muster
from rules.engine import pricing
from rules.formats.paste import findings
from rules.formats.paste.books import ALLIED, SUPPLEMENT, Books, book_key, title_parts
from rules.formats.paste.effort import Effort
from rules.formats.paste.findings import Doubt, Finding, PossibleAnswer
from rules.formats.paste.lines import Line, rows_of, struck_lines
from rules.formats.paste.mustering import ROUND, YEARS, Trace
from rules.formats.paste.outline import Skeleton, read_outline
from rules.formats.paste.phrases import amount_of
from rules.formats.paste.progress import Rebuilding
from rules.formats.paste.reader import Reader
from rules.formats.paste.weighing import CLOSE, UNUSUAL
from rules.lists.document import MAX_NAME, MAX_NOTES, MAX_POINTS, ArmyList
from rules.words import tidy

MOST_BOOKS = 8  # that a text is read in
MOST_SUMS = 256  # of answers to its doubts that are held against its total
CODEX = "codex"  # the key of the doubt about the book


@dataclass(frozen=True)
class Pasted:
    army_list: ArmyList
    findings: list[Finding]  # by line
    doubts: list[Doubt]
    sources: list[Trace]
    book: Listing
    book_label: str
    is_inferred: bool  # the text does not name the book, or its name fits several
    rivals: list[str]  # the other books that it was read in, if the text left it open

    @property
    def unplaced(self) -> list[Finding]:
        return [each for each in self.findings if each.kind == "unplaced"]

    @property
    def unanswered(self) -> list[Doubt]:
        return [each for each in self.doubts if not each.answer]

    def with_unplaced_in_notes(self, text: str) -> ArmyList:
        lines = rows_of(text)
        if not (left := dict.fromkeys(lines[each.line - 1].strip() for each in self.unplaced)):
            return self.army_list
        notes = "\n".join(
            filter(None, (self.army_list.notes, "Not understood when pasted:", *left))
        )
        return replace(self.army_list, notes=notes[:MAX_NOTES])


@dataclass(frozen=True)
class Rendition:
    book: Listing
    progress: Rebuilding
    cost: float
    points: float

    @property
    def army(self) -> tuple[object, ...]:
        """The same for one army in two books, which may call its units differently."""
        units = Counter((unit.size, unit.points) for unit in muster(self.progress.roster))
        return self.progress.books.codex(self.book).army_name, frozenset(units.items())


def read_pasted(
    text: str, shelf: Shelf, codex: Listing | None = None, answers: Mapping[str, str] | None = None
) -> Pasted:
    """`codex` is the army of the first detachment, whatever the text says. `answers` settle the
    doubts of an earlier reading, by their keys."""
    effort, answers = Effort(), answers or {}
    outline = read_outline(text, effort)
    with effort.paused():
        books = Books(shelf, effort)
    likely, has_more = ({codex: 0.0}, False) if codex else likely_books(outline, books)
    books.chosen = codex
    readings: list[Rendition] = []
    for book, cost in likely.items():
        worst = min((each.cost for each in readings), default=inf) + CLOSE - cost
        if worst > 0 and (reading := read_in(book, outline, books, answers, cost, worst)):
            readings.append(reading)
    readings.sort(key=lambda each: round(each.cost, 3))
    close = [each for each in readings if each.cost < readings[0].cost + CLOSE]
    best, doubts = close[0], []
    if has_more or (len(close) > 1 and len({each.army for each in close}) > 1):
        choices = (
            PossibleAnswer(book_key(it.book), f"{books.label(it.book)}: {it.points} points")
            for it in close
        )
        answer = next((it for it in close if book_key(it.book) == answers.get(CODEX)), None)
        question = "Which codex is this army from?"
        doubts = [
            Doubt(CODEX, 0, question, tuple(choices), book_key(answer.book) if answer else "")
        ]
        best = answer or best
    progress = best.progress
    taken = progress.roster.forces[0].codex.book.listing
    progress.findings.add(*map(findings.struck, struck_lines(text)))
    found = sorted(dict.fromkeys(progress.findings.all), key=lambda each: each.line)
    sources = [
        Trace(lines, tuple(it.id for it in nodes)) for lines, nodes in progress.muster.sources
    ]
    rivals = [
        books.label(it)
        for it, cost in likely.items()
        if it not in (best.book, taken) and cost < SUPPLEMENT
    ]
    doubts += progress.findings.doubts
    is_inferred = bool(rivals) or not (progress.is_named or outline.layout == "ours")
    return Pasted(
        progress.roster.freeze(),
        found,
        doubts,
        sources,
        taken,
        books.label(taken),
        is_inferred,
        rivals,
    )


def likely_books(outline: Skeleton, books: Books) -> tuple[dict[Listing, float], bool]:
    """With what counts against each, the likeliest first. True if as likely ones are left out."""
    offered = books.in_edition(outline)
    title = next((each.book for each in outline.lines if each.book), "")
    if titled := books.titled(title) if title else []:
        found = dict.fromkeys([it for it in titled if it in offered] or titled, 0.0)
    else:
        found = named_books(outline, books, offered)
    if not found:
        raise DataError(
            "No line names an installed codex, and none has these units. "
            "Put its name on a line of its own, above them."
        )

    # Among equals, data that a host has installed goes before ours, and the newer edition first.
    def newness(listing: Listing) -> int:
        return max(map(int, re.findall(r"(\d+)th", books.game(listing))), default=0)

    ranked = sorted(found, key=lambda it: (found[it], it.format == "yaml", -newness(it)))
    has_more = len(ranked) > MOST_BOOKS and found[ranked[MOST_BOOKS]] <= found[ranked[0]]
    return {each: found[each] for each in ranked[:MOST_BOOKS]}, has_more


def named_books(outline: Skeleton, books: Books, offered: list[Listing]) -> dict[Listing, float]:
    lines = [each for each in outline.lines if each.phrases]
    in_passing: dict[Listing, float] = {}
    for place, said in enumerate(lines[:8]):
        books.effort.check()
        mentions, _ = books.mentions(said)
        first = said.phrases[0]
        if not mentions or (first.count and first.count <= 50 and not said.is_talk):
            continue
        named = [
            {it: cost for it, cost in m.books.items() if it in offered} or m.books for m in mentions
        ]
        if len(mentions) == 1 and not set(ALLIED).isdisjoint(said.words) and place:
            continue
        if books.names_army(said) and (place < 3 or not in_passing):
            return named[0]
        for order, each in enumerate(named):
            in_passing = {it: cost + min(order, 1) * 2 for it, cost in each.items()} | in_passing
    counts = books.by_units([each for each in lines[:60] if not each.is_talk])
    counts = Counter({each: number for each, number in counts.items() if each in offered})
    most = max(counts.values(), default=0)
    fitting = {it: cost for it, cost in in_passing.items() if counts[it] >= most * 0.6}
    by_units = {
        each: SUPPLEMENT * bool(title_parts(each)[1]) + (most - number) * 0.2 + 2 * bool(in_passing)
        for each, number in counts.items()
        if number >= most - (most > 3)
    }
    return fitting or by_units | in_passing


def read_in(
    book: Listing,
    outline: Skeleton,
    books: Books,
    answers: Mapping[str, str],
    cost: float,
    worst: float,
) -> Rendition | None:
    progress = Rebuilding(outline, books, book, answers)
    if not Reader(progress).read(worst):
        return None
    points = pricing.total(progress.roster, progress.roster.points_type)
    total = stated_total(progress, points)
    if total and (settled := settled_by_total(progress.findings.doubts, total[1] - points)):
        progress = Rebuilding(outline, books, book, {**answers, **settled})
        Reader(progress).read(inf)
        points = pricing.total(progress.roster, progress.roster.points_type)
    take_facts(progress, points)
    if total and total[1] != points:
        progress.findings.add(findings.mispriced(total[0], "The army", points, tidy(total[1])))
        cost += UNUSUAL
    return Rendition(book, progress, cost + progress.weight, points)


def title_figure(progress: Rebuilding) -> tuple[Line, float] | None:
    titles = [progress.title] if progress.title else []
    titles += (each.said for each in progress.muster.sections if each.kind == "title")
    figures = ((it.line, amount_of(phrase)) for it in titles for phrase in it.phrases)
    return next(
        (
            (line, n)
            for line, n in figures
            if n
            and n > 50
            and (n not in YEARS or "p" in line.text.partition(str(n))[2][:2].lower())
        ),
        None,
    )


def stated_total(progress: Rebuilding, points: float) -> tuple[Line, float] | None:
    figure = title_figure(progress)
    is_total = figure and (figure[1] % ROUND or progress.layout == "app")
    return progress.outline.total or (figure if is_total else None)


def settled_by_total(doubts: list[Doubt], gap: float) -> dict[str, str]:
    """The answers that bring the army to its stated total, if just one set of them does."""
    open_ = [each for each in doubts if not each.answer]
    if not open_ or any(len(it.choices) < 2 or it.choices[0].points is None for it in open_):
        return {}
    sums = list(islice(product(*(each.choices for each in open_)), MOST_SUMS + 1))
    now = sum(each.choices[0].points or 0 for each in open_)
    fitting = [it for it in sums if sum(choice.points or 0 for choice in it) - now == gap]
    if len(sums) > MOST_SUMS or len(fitting) != 1:
        return {}
    return {doubt.key: choice.value for doubt, choice in zip(open_, fitting[0], strict=True)}


def take_facts(progress: Rebuilding, points: float) -> None:
    """Its name, its player, its notes and its limit."""
    facts = {label: value for label, (_, value) in progress.outline.facts.items()}
    title = progress.title.line.text if progress.title else ""
    name = facts.get("name") or re.sub(
        r"[ -]*[(\[][^()\[\]]*(?:pts|points)[)\]]$", "", title, flags=re.I
    )
    figure = title_figure(progress)
    fits = figure and figure[1] % ROUND == 0 and 0 < points <= figure[1] <= MAX_POINTS
    limit = tidy(figure[1]) if figure and fits and progress.layout != "app" else None
    limit = progress.muster.limit or limit
    if "limit" in facts:
        try:
            limit = min(read_points(facts["limit"]), MAX_POINTS)
        except DataError as error:
            line = progress.outline.facts["limit"][0]
            progress.findings.add(findings.unplaced(line, f"The limit {error}."))
    progress.roster.army_list = replace(
        progress.roster.army_list,
        name=name[:MAX_NAME],
        player=facts.get("player", "")[:MAX_NAME],
        notes=facts.get("notes", "")[:MAX_NOTES],
        points=limit,
    )
