"""Typst, in a process of its own for each PDF.

It keeps the last ten documents that it laid out, some 13 MB each, which would triple the size of a
server process.
"""

import marshal
import subprocess
import sys
from pathlib import Path

from armybuilder.exports.weight import TooLongForPdf

APPS = Path(__file__).parents[1]  # one app's templates may import another's
FONTS = Path(__file__).parent / "fonts"
SCRIPT = Path(__file__).with_name("typst_process.py")
MOST_SECONDS = 120


def typeset(main: Path, inputs: dict[str, str]) -> bytes:
    return typeset_all(main, [inputs])[0]


def typeset_all(main: Path, inputs: list[dict[str, str]]) -> list[bytes]:
    """In one process, whose first document costs far more than those that follow."""
    command = [sys.executable, "-P", str(SCRIPT), str(main), str(APPS), str(FONTS)]
    sent = marshal.dumps(inputs)
    try:
        done = subprocess.run(command, input=sent, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise TooLongForPdf from error
    if done.returncode:
        raise RuntimeError(f"Typst failed: {done.stderr.decode(errors='replace')}")
    return list(marshal.loads(done.stdout))
