import segno


def qr_svg(link: str) -> str:
    """An SVG element that takes the size it is given. Empty without a link."""
    return segno.make_qr(link, error="l").svg_inline(omitsize=True, border=0) if link else ""
