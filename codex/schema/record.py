from msgspec import Struct


class Record(Struct, frozen=True, omit_defaults=True, gc=False):
    """Immutable and free of cycles, so the garbage collector need not track a whole codex.

    A stored text is left out only if it *is* the default, so readers `intern` such words.
    """
