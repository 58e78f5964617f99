"""Mastery levels and disciplines, as far as the data gives them."""

import re

from codex.schema import Option
from rules.engine.infos import is_fixed
from rules.games.classic.traits import printed

LEVEL = re.compile(r"(?:mastery|psyker|\bml)\W*(?:level|lvl|ml)?\W*([1-5])\b", re.IGNORECASE)
PSYKER = re.compile(r"(psyker|brotherhood of (psykers|sorcerers)|psychic pilot)\b", re.IGNORECASE)
DISCIPLINES = {
    "Biomancy": "biomancy",
    "Divination": "divination",
    "Pyromancy": "pyromancy",
    "Telekinesis": "te?lekinesis",
    "Telepathy": "telepathy",
    "Daemonology (Sanctic)": r"da?emonolo\w+(?! \(malefic)",
    "Daemonology (Malefic)": r"da?emonolo\w+(?! \(sanctic)",
    **{
        name: name.lower()
        for name in (
            *("Librarius", "Technomancy", "Fulmination", "Geokinesis", "Interromancy"),
            *("Sinistrum", "Heretech", "Ectomancy", "Geomortis", "Tzeentch", "Change"),
            *("Runes of Battle", "Runes of Fate", "Phantasmancy", "Revenant"),
        )
    },
}


def named_mastery(option: Option) -> int:
    """Facts do not see a tag, so one about a "Psyker" must yield to "Psyker [ML 2]"."""
    match = LEVEL.search(option.name)
    return int(match[1]) if match else 0


def printed_mastery(option: Option) -> int:
    rules = printed.rules(option)
    psyker = [rule for rule in rules if PSYKER.match(rule.name)]
    texts = [rule.name for rule in rules]
    for profile in printed.profiles(option):
        if is_fixed(profile):
            level = printed.columns(profile).get("Mastery Level", "")
            texts += [f"Mastery {level}", printed.type_text(profile)]
    levels = [int(match[1]) for text in texts if (match := LEVEL.search(text))]
    return max(levels, default=int(bool(psyker)))


def printed_disciplines(option: Option) -> tuple[str, ...]:
    text = " ".join(
        printed.columns(each).get("Disciplines", "") for each in printed.profiles(option)
    ).lower()
    if not text.strip():
        return ()
    return tuple(name for name, pattern in DISCIPLINES.items() if re.search(pattern, text))
