from codex.schema import Codex


def build(codex: Codex) -> None:
    pass
