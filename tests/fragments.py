from contextlib import contextmanager
from unittest.mock import patch

from armybuilder.core.fragments import Fragment


@contextmanager
def nothing_kept():
    """Meanwhile each fragment is drawn each time, and a `{% keep %}` in sight of the whole page."""

    def render(fragment, page):
        with page.update(fragment.values_in(page)):
            return fragment.nodelist.render(page)

    afresh = patch("armybuilder.builder.drawing.drawn_once", lambda macro, values, draw: draw())
    with patch.object(Fragment, "render", render), afresh:
        yield
