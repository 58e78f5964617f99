"""The script of Typst's process. Each PDF waits for its imports, so they are few."""

import marshal
import os
import sys

import typst

if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # on a busy server, players' clicks go first
    main, root, folder = sys.argv[1:]
    # Ours alone, so that a list prints alike on every server.
    fonts = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder]
    )
    inputs = marshal.loads(sys.stdin.buffer.read())
    # Tags would make it five times the size. The share page is the form for a screen reader.
    pdfs = [
        typst.compile(main, root=root, font_paths=fonts, sys_inputs=each, pdf_tags=False)
        for each in inputs
    ]
    sys.stdout.buffer.write(marshal.dumps(pdfs))
