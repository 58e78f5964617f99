import re

from django.template import Origin
from django.template.loaders import filesystem

INDENTATION = re.compile(r"^ +", re.MULTILINE)


def unindented(source: str) -> str:
    """Indentation is for whoever reads a template. Sent, it would be much of a click's answer."""
    return INDENTATION.sub("", source)


class UnindentingLoader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return unindented(source) if origin.name.endswith(".html") else source
