"""Tags that every template has."""

from functools import cache
from secrets import token_urlsafe

from django.template import Context, Library
from django.template.base import Parser, Token
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

from armybuilder.core.mail import can_send_mail

ONCE = "once"

register = Library()
register.simple_tag(can_send_mail)


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """One of the symbols in templates/icons.html."""
    return format_html('<svg class="icon"><use href="#i-{}"/></svg>', name)


class TokensNode(CsrfTokenNode):
    def render(self, context: Context) -> str:
        field = '{}<input type="hidden" name="{}" value="{}">'
        return format_html(field, super().render(context), ONCE, token_urlsafe(16))


@register.tag
def csrf_token(parser: Parser, token: Token) -> TokensNode:
    """Every form that posts has this tag, the admin's too. Ours adds the token for `core.once`."""
    return TokensNode()
