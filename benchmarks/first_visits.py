"""The processor time of the first library page, and the first search, in a codex not yet opened.

python -m benchmarks.first_visits SHARED [OTHER_CHECKOUT]

Each is asked of a new server, which has served the same page for a bundled army. It speaks only
HTTP to either checkout, so the other may be any release. Linux only.
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.beside import Site, found
from benchmarks.site import HERE, checkout

RUNS = 3
FILES = {"7e": "Space Marines - Codex (2015).cat", "6e": "Space Marines - Codex.cat"}
BOOKS = {
    "7e": "Space Marines: Codex (2015)",
    "6e": "Space Marines: Codex (2013) v60",
    "bundled": "Eldar",
}
WORK = [("library", "7e"), ("search", "7e"), ("search", "6e")]

Addresses = dict[tuple[str, str], str]  # by work and book


def addresses(site: Site) -> Addresses:
    pages = {}
    with site.served():
        books = {it["name"]: it for it in site.browser.get("/api/v1/codexes/").json()["results"]}
        for key, name in BOOKS.items():
            base = site.store({"detachments": [{"codex_id": books[name]["source_id"]}]})
            [detachment] = found(r'data-detachment="([^"]+)"', site.get(base))
            pages["library", key] = f"/library/books/{books[name]['id']}/"
            pages["search", key] = f"{base}add/{detachment}/find/?q=melta"
    return pages


def first_visit(site: Site, pages: Addresses, work: str, edition: str) -> float:
    with site.served():
        site.get(pages[work, "bundled"])
        return site.cost_of(partial(site.get, pages[work, edition]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("other", type=checkout, nargs="?", help="a checkout to ask in turn")
    options = parser.parse_args()
    corpus = options.shared.resolve() / "corpus"
    data = [*corpus.glob("[67]e/*.gst"), *(corpus / key / name for key, name in FILES.items())]
    with tempfile.TemporaryDirectory() as homes:
        folders = enumerate(filter(None, [HERE, options.other]))
        sites = [Site(folder, Path(homes, str(number)), data) for number, folder in folders]
        pages = {site: addresses(site) for site in sites}
        for work in WORK:
            runs = [[first_visit(it, pages[it], *work) for it in sites] for _ in range(RUNS)]
            here, *other = map(median, zip(*runs, strict=True))
            beside = "".join(f", {here / each:.2f} of the other's {each:.0f} ms" for each in other)
            print(f"First {' in '.join(work)}: {here:.0f} ms{beside}")


if __name__ == "__main__":
    main()
