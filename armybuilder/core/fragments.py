"""`{% keep row unit=panel.id %}…{% endkeep %}` draws what is inside once for each set of values.

The inside sees those values and nothing else of the page or the request, so what was drawn for one
player is right for any other who brings the same. They must be plain data, as msgspec encodes it.
Django's `{% cache %}` takes longer to make a key from such values than most of them take to draw.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from hashlib import blake2b
from threading import Lock

from cachetools import LRUCache
from django.template import Context, Library, Node, NodeList, TemplateSyntaxError
from django.template.base import FilterExpression, Parser, Token
from msgspec import msgpack

MOST_KEPT = 6_000_000  # characters; the screen of a 2,000-point list has about 40,000
OVERHEAD = 300  # of each fragment, for its key and its place in the cache

register = Library()
kept = LRUCache[tuple[Hashable, bytes], str](MOST_KEPT, lambda drawn: len(drawn) + OVERHEAD)
lock = Lock()


def drawn_once(fragment: Hashable, values: object, draw: Callable[[], str]) -> str:
    key = fragment, blake2b(msgpack.encode(values), digest_size=16).digest()
    with lock:
        drawn = kept.get(key)
    if drawn is None:
        drawn = draw()
        with lock, suppress(ValueError):  # for one that is larger than the whole cache
            kept[key] = drawn
    return drawn


class Fragment(Node):
    def __init__(
        self, nodelist: NodeList, names: list[str], expressions: dict[str, FilterExpression]
    ) -> None:
        self.nodelist = nodelist
        self.names = names
        self.expressions = expressions

    def values_in(self, context: Context) -> dict[str, object]:
        values = {name: context.get(name) for name in self.names}
        return values | {name: each.resolve(context) for name, each in self.expressions.items()}

    def render(self, context: Context) -> str:
        values = self.values_in(context)
        return drawn_once(self, values, lambda: self.draw(values, context))

    def draw(self, values: dict[str, object], page: Context) -> str:
        inside = Context(values)  # not `page.new()`, which would carry the request along
        assert page.template, "a page that is being drawn has one"
        with inside.bind_template(page.template), inside.render_context.push_state(page.template):
            return self.nodelist.render(inside)


@register.tag
def keep(parser: Parser, token: Token) -> Fragment:
    names, expressions = [], {}
    for each in token.split_contents()[1:]:
        name, _, value = each.partition("=")
        if not name.isidentifier():
            raise TemplateSyntaxError(f"`keep` needs a name for this value, as in name={each}")
        if value:
            expressions[name] = parser.compile_filter(value)
        else:
            names.append(name)
    nodelist = parser.parse(("endkeep",))
    parser.delete_first_token()
    return Fragment(nodelist, names, expressions)
