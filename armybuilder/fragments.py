"""`{% keep row base %}…{% endkeep %}` draws what is inside once for each set of values.

Name every value that the inside reads. A fragment is kept under its own content, so it is never
stale and processes need not share it. Django's `{% cache %}` takes longer to make a key from such
values than most of them take to draw.
"""

from functools import lru_cache
from hashlib import blake2b

from django.template import Context, Library, Node, NodeList
from django.template.base import FilterExpression, Parser, Token
from msgspec import msgpack

MOST_KEPT = 8_000  # about 2 kB each; a player who is clicking keeps a hundred in use

register = Library()


@lru_cache(maxsize=MOST_KEPT)
def pigeonhole(fragment: Node, digest: bytes) -> list[str]:
    return []


class Kept(Node):
    def __init__(self, nodelist: NodeList, values: list[FilterExpression]) -> None:
        self.nodelist = nodelist
        self.values = values

    def render(self, context: Context) -> str:
        content = msgpack.encode([each.resolve(context) for each in self.values])
        drawn = pigeonhole(self, blake2b(content, digest_size=16).digest())
        if not drawn:
            drawn.append(self.nodelist.render(context))
        return drawn[0]


@register.tag
def keep(parser: Parser, token: Token) -> Kept:
    nodelist = parser.parse(("endkeep",))
    parser.delete_first_token()
    return Kept(nodelist, [parser.compile_filter(each) for each in token.split_contents()[1:]])
