import gc
import weakref

import pytest

from armybuilder.operations import garbage


class Tree:
    def __init__(self):
        self.parent = self


@pytest.fixture
def collector():
    gc.collect()
    gc.disable()
    yield garbage.Collector()
    gc.enable()


def outlive(collector, requests):
    """A tree that another thread uses for so long, and then drops."""
    tree = Tree()
    for _ in range(requests):
        collector.collect()
    return weakref.ref(tree)


def test_a_request_s_tree_is_freed_when_it_ends(collector):
    tree = outlive(collector, 0)
    assert tree()
    collector.collect()
    assert not tree()


def test_a_tree_that_was_in_use_then_is_freed_a_few_requests_later(collector):
    tree = outlive(collector, 1)
    outlive(collector, garbage.YOUNG_LOOKS)
    assert not tree()


def test_an_old_tree_is_freed_once_memory_has_grown(collector, monkeypatch):
    tree = outlive(collector, 2 * garbage.YOUNG_LOOKS)
    outlive(collector, 2 * garbage.YOUNG_LOOKS)
    assert tree()
    monkeypatch.setattr(garbage.sys, "getallocatedblocks", lambda: 10**9)
    outlive(collector, 2 * garbage.YOUNG_LOOKS)
    assert not tree()
