"""A list from pasted text, with a preview to correct before anything is saved."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from armybuilder.catalog.shelf import users_shelf
from armybuilder.core.views import form_page
from armybuilder.lists import access, services
from codex.schema import DataError
from rules.evaluation import evaluate
from rules.formats.paste import book_key, read_pasted
from rules.formats.paste.lines import rows_of
from rules.formats.paste.preview import passages
from rules.games.registry import HOME_GAME
from rules.options.offers import armies
from rules.words import counted

ANSWER = "answer-"


@form_page
def paste(request: HttpRequest) -> HttpResponse:
    shelf = users_shelf(request.user)
    games = {each.id: each.name for each in shelf.listings() if each.core}
    codexes = {book_key(each): each for each in armies(shelf)}
    form = request.POST
    text, chosen = corrected(form), form.get("codex", "")
    context: dict[str, Any] = {
        "text": text,
        "example": HOME_GAME.example_text,
        "chosen": chosen,
        "codexes": sorted((games.get(it.system, ""), it.name, key) for key, it in codexes.items()),
    }
    if request.method != "POST":
        return render(request, "lists/paste.html", context)
    try:
        pasted = read_pasted(text, shelf, codexes.get(chosen), answers(form, text))
    except DataError as error:
        return render(request, "lists/paste.html", context | {"error": error}, status=400)
    if "save" in form:
        is_seen = rows_of(text) == rows_of(form.get("seen", "")) and chosen == form.get(
            "seen-codex", ""
        )
        if not is_seen:
            context["unsaved"] = (
                "Not saved yet: this was not what you had seen. Look it over, and save again."
            )
        elif pasted.unanswered:
            context["unsaved"] = (
                f"Not saved yet: {counted(len(pasted.unanswered), 'choice')} to make first."
            )
        else:
            owner = access.owner_of(request, create=True)
            army_list = pasted.with_unplaced_in_notes(text)
            saved = services.create_list(owner=owner, army_list=army_list, description="Pasted")
            return redirect(saved.stored)
    evaluation = evaluate(pasted.army_list, shelf)
    context |= {
        "pasted": pasted,
        "evaluation": evaluation,
        "passages": passages(pasted, text, evaluation),
        "unplaced": len({each.line for each in pasted.unplaced}),
    }
    return render(request, "lists/paste.html", context)


def corrected(form: QueryDict) -> str:
    """The text, with the lines that were retyped or picked in the preview."""
    lines, seen = rows_of(form.get("text", "")), rows_of(form.get("seen", ""))
    picked_line, _, picked = form.get("pick", "").partition(":")
    for number, (line, before) in enumerate(zip(lines, seen, strict=False), 1):
        retyped = picked if picked_line == str(number) else form.get(f"line-{number}")
        if retyped is not None and line == before and retyped.strip() != line.strip():
            lines[number - 1] = line[: len(line) - len(line.lstrip())] + retyped.strip()
    return "\n".join(lines).rstrip()


def answers(form: QueryDict, text: str) -> dict[str, str]:
    """Those given so far, but for the ones about a line that has changed since."""
    given = {key.removeprefix(ANSWER): form.get(key, "") for key in form if key.startswith(ANSWER)}
    key, _, value = form.get("answer", "").partition(":")
    pairs = zip(rows_of(text), rows_of(form.get("seen", "")), strict=False)
    changed = {str(number) for number, (now, before) in enumerate(pairs, 1) if now != before}
    return {
        it: said
        for it, said in (given | {key: value}).items()
        if it.partition("-")[0] not in changed
    }
