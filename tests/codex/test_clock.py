import gc
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from codex import clock


@pytest.fixture(autouse=True)
def a_second_at_each_look(stopped_clock, monkeypatch):
    monkeypatch.setattr(clock, "thread_time", count().__next__)
    monkeypatch.setattr(clock.collections, "seconds", 0)


def test_a_full_collection_is_not_counted():
    gc.collect()
    assert clock.working_time() == 1  # of two seconds, one lay between its start and its end


def test_a_young_collection_is_part_of_the_work():
    gc.collect(0)
    assert clock.collections.seconds == 0


def test_another_threads_collection_gives_this_one_no_time():
    with ThreadPoolExecutor() as elsewhere:
        elsewhere.submit(gc.collect).result()
    assert clock.working_time() == 2
