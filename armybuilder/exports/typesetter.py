"""Typst, in a process of its own for each PDF.

It keeps the last ten documents that it laid out, some 13 MB each, which would triple the size of a
server process. This file is that process's script, so it imports nothing of ours.
"""

import json
import subprocess
import sys
from pathlib import Path

FONTS = Path(__file__).parent / "fonts"
MOST_SECONDS = 120


def typeset(main: Path, inputs: dict[str, str]) -> bytes:
    command = [sys.executable, "-P", __file__, str(main)]
    sent = json.dumps(inputs).encode()
    done = subprocess.run(command, input=sent, capture_output=True, timeout=MOST_SECONDS)
    if done.returncode:
        raise RuntimeError(f"Typst failed: {done.stderr.decode(errors='replace')}")
    return done.stdout


if __name__ == "__main__":
    import typst

    # Ours alone, so that a list prints alike on every server.
    fonts = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[FONTS]
    )
    inputs = json.load(sys.stdin.buffer)
    # Tags would make it five times the size. The share page is the form for a screen reader.
    pdf = typst.compile(Path(sys.argv[1]), font_paths=fonts, sys_inputs=inputs, pdf_tags=False)
    sys.stdout.buffer.write(pdf)
