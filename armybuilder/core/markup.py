"""Filters for a game's text. What a user typed takes neither: it stays text."""

from functools import lru_cache

from django.template import Library
from django.template.defaultfilters import linebreaksbr, stringfilter
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from rules.markup import Passage, Spans, Style, passages, unmarked

ELEMENTS: dict[Style, str] = {
    "bold": "<b>{}</b>",
    "italic": "<i>{}</i>",
    "capitals": '<span class="capitals">{}</span>',
    "underlined": "<u>{}</u>",
    "struck": "<s>{}</s>",
    "raised": "<sup>{}</sup>",
    "lowered": "<sub>{}</sub>",
}

register = Library()
register.filter("unmarked", stringfilter(unmarked))


@register.filter
@lru_cache(maxsize=2048, typed=True)
def markup(text: object) -> SafeString:
    """Only elements that may stand in a paragraph, so that a text can follow its name."""
    if found := passages(str(text)):
        return format_html_join("", "{}", ((drawn(each),) for each in found))
    return lines(str(text))


def lines(text: str) -> SafeString:
    return SafeString(linebreaksbr(text, autoescape=True))


def drawn(passage: Passage) -> SafeString:
    if passage.rows:
        heads, *rows = passage.rows
        body = [row("columnheader", heads), *(row("cell", each) for each in rows)]
        table = '<span class="text-table" role="table">{}</span>'
        return format_html(table, format_html_join("", '<span role="row">{}</span>', body))
    if passage.marker:
        item = '<span class="text-item{}"><span>{} </span><span>{}</span></span>'
        return format_html(item, " nested" * passage.nested, passage.marker, styled(passage.spans))
    return styled(passage.spans)


def row(role: str, cells: tuple[Spans, ...]) -> tuple[SafeString]:
    return (format_html_join("", '<span role="{}">{}</span>', ((role, styled(c)) for c in cells)),)


def styled(spans: Spans) -> SafeString:
    found = []
    for span in spans:
        html = lines(span.text)
        for style in span.styles:
            html = format_html(ELEMENTS[style], html)
        found.append((html,))
    return format_html_join("", "{}", found)
