"""Random armies from every main codex, written in several ways, with slips, and read back."""

from collections import Counter

import pytest

from benchmarks.pasted_armies import LISTED, TYPED, in_the_apps_layout, trials
from codex.store.folder import FolderShelf, bundled_folders


def tally(found):
    assert [each.text for each in found if each.verdict in ("wrong", "guessed")] == []
    return Counter(each.notation for each in found if each.verdict == "right")


def test_none_comes_back_as_another_army_with_all_the_data_at_hand(shared):
    """Names collide only when every book is there. `benchmarks.paste` tries further seeds."""
    shelf = FolderShelf(*bundled_folders(), shared / "corpus")
    found = list(trials(shelf, 0, TYPED | LISTED))
    armies, right = len(found) // len(TYPED | LISTED), tally(found)
    assert armies > 50
    assert right["our text"] == armies
    assert min(right[notation] for notation in TYPED | LISTED) >= 0.85 * armies


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_the_apps_layout_and_our_text_read_back(corpus, edition):
    notations = {"the app's": in_the_apps_layout, "our text": LISTED["our text"]}
    found = list(trials(corpus(edition), 1, notations))
    assert len(found) >= 10
    assert tally(found).total() == len(found)
