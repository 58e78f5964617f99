"""Typst, in a process of its own for each PDF.

It keeps the last ten documents that it laid out, some 13 MB each, which would triple the size of a
server process. This file is that process's script, so it imports nothing of ours.
"""

import json
import pickle
import subprocess
import sys
from pathlib import Path

FONTS = Path(__file__).parent / "fonts"
MOST_SECONDS = 120


def typeset(main: Path, inputs: dict[str, str]) -> bytes:
    return typeset_all(main, [inputs])[0]


def typeset_all(main: Path, inputs: list[dict[str, str]]) -> list[bytes]:
    """In one process, whose first document costs far more than those that follow."""
    command = [sys.executable, "-P", __file__, str(main)]
    sent = json.dumps(inputs).encode()
    done = subprocess.run(command, input=sent, capture_output=True, timeout=MOST_SECONDS)
    if done.returncode:
        raise RuntimeError(f"Typst failed: {done.stderr.decode(errors='replace')}")
    return list(pickle.loads(done.stdout))


if __name__ == "__main__":
    import typst

    # Ours alone, so that a list prints alike on every server.
    fonts = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[FONTS]
    )
    inputs = json.load(sys.stdin.buffer)
    # Tags would make it five times the size. The share page is the form for a screen reader.
    main = Path(sys.argv[1])
    pdfs = [typst.compile(main, font_paths=fonts, sys_inputs=it, pdf_tags=False) for it in inputs]
    pickle.dump(pdfs, sys.stdout.buffer)
