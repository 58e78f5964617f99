"""CPython keeps its frames in chunks of 16 KB, and maps a chunk anew for each call that begins one.
Under pytest's hooks and Django's middleware, many a loop stands at such an edge."""


def with_room(function, *args, **keys):
    """Its frame takes just over half of a large chunk, and leaves the rest to those it calls."""
    return function(*args, **keys)


with_room.__code__ = with_room.__code__.replace(co_stacksize=2**15)
