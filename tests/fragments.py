from unittest.mock import patch

from armybuilder.core.fragments import Fragment


def nothing_kept():
    """Meanwhile `{% keep %}` is as `{% with %}`: drawn each time, in sight of the whole page."""

    def render(fragment, page):
        with page.update(fragment.values_in(page)):
            return fragment.nodelist.render(page)

    return patch.object(Fragment, "render", render)
