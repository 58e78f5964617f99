"""A repository's files, through the "download a repository archive" call of GitHub's REST API."""

import math
import re
import time
from typing import NamedTuple, Self
from urllib.parse import quote, unquote

from django.conf import settings

from codex.progress import Progress
from codex.readers import YAML_SUFFIXES, files
from codex.readers.files import Source
from codex.remote.http import Fetcher, Refused
from codex.schema import DataError

WRITTEN = re.compile(
    r"(?:(?:https?://)?(?:www\.)?github\.com/)?([a-z0-9][a-z0-9-]*)/((?!\.+(?:[/@]|$))[\w.-]+?)"
    r"(?:\.git)?(?:(?:@|/tree/|/commit/|/releases/tag/)((?!.*\.\.)[^\s?#]+?))?/?(?:[?#].*)?",
    re.IGNORECASE | re.ASCII,
)
BATTLESCRIBE_SUFFIXES = tuple(each for each in files.BOOK_SUFFIXES if each not in YAML_SUFFIXES)


class Repository(NamedTuple):
    owner: str
    name: str
    ref: str = ""  # a tag, branch or commit; empty for the default branch

    @classmethod
    def named(cls, text: str) -> Self | None:
        """From `owner/name`, `owner/name@ref`, or the address of its page."""
        match = WRITTEN.fullmatch(text)
        return cls(match[1], match[2], unquote(match[3] or "")) if match else None

    def __str__(self) -> str:
        return f"{self.owner}/{self.name}" + (f"@{self.ref}" if self.ref else "")

    def download(self, progress: Progress) -> list[Source]:
        call = f"/repos/{self.owner}/{self.name}/zipball/{quote(self.ref)}".removesuffix("/")
        try:
            archive = Source(str(self), Fetcher().get(settings.GITHUB_API_URL + call, progress))
        except Refused as refusal:
            raise DataError(self.explain(refusal)) from refusal
        # Beside BattleScribe's files, YAML is the repository's own settings.
        for suffixes in (BATTLESCRIBE_SUFFIXES, YAML_SUFFIXES):
            if books := [each for each in files.members(archive, suffixes) if each.may_be_book]:
                return books
        raise DataError(f"{self}: the repository holds no game data.")

    def explain(self, refusal: Refused) -> str:
        if refusal.status == 404:
            ref = f", or it has no tag or branch “{self.ref}”" if self.ref else ""
            return f"GitHub has no public repository {self.owner}/{self.name}{ref}."
        if refusal.status in (403, 429):
            minutes = max(1, math.ceil(seconds_to_wait(refusal) / 60))
            return (
                "GitHub is limiting this server's requests. "
                f"Try again in {minutes} minute{'s' * (minutes > 1)}, or upload the files."
            )
        advice = " Try again later." if refusal.status >= 500 else ""
        return f"GitHub answered {refusal.status} for {self}.{advice}"


def seconds_to_wait(refusal: Refused) -> float:
    """By GitHub's rules for its primary and secondary rate limits."""

    def number(header: str) -> int | None:
        value = refusal.headers.get(header, "")
        return int(value) if re.fullmatch("[0-9]{1,12}", value) else None

    if seconds := number("Retry-After"):
        return seconds
    if number("X-RateLimit-Remaining") == 0 and (reset := number("X-RateLimit-Reset")):
        return reset - time.time()
    return 60
