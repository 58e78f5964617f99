"""What a line says, before any codex is opened: names, with their counts and prices.

Only the data can tell whether "Hammer and Shield" is one thing or two, so a line is cut at every
joint, and each phrase keeps its place in the text for whoever puts two together again.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from codex.schema import DataError, read_points
from rules.formats.paste.words import Words, words_of

Joint = Literal["", ",", ";", ":", "-", "=", "(", "with", "and", "+", "in", "including", "or"]

NUMBER = r"\d(?:\d|[,.'’](?=\d)){0,8}"
POINTS = r"(?:pts?|points?|pnts?|p)\b\.?"
OTHER_COST = r"-?\d{1,4} ?(?:PL|CP|DP|(?:detachment|command) points?)\b"
MODELS = r"(?:man|men|models?|strong|bodies|bases)\b"
UNITS = r"(?:squads?|units?|mobs?|broods?|packs?|teams?|squadrons?|groups?|blobs?)"
SPELT = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]
NUMBERS = {word: n for n, word in enumerate(SPELT, 1)} | {"thirty": 30, "single": 1, "dozen": 12}
COUNT = rf"(?:\d{{1,4}}|{'|'.join(NUMBERS)})"
TOKENS = {
    "label": r"\#\d{1,3}\b(?!\w)|“[^”]{0,200}”",
    "price": rf"[(\[](?:{OTHER_COST}, ?)*\+?{NUMBER}\ ?{POINTS}(?:\ ?each)?(?:,\ ?{OTHER_COST})*"
    rf"[)\]]|@?\b{NUMBER}\ ?{POINTS}(?!\ limit)(?:\ (?:each|ea|total|in\ all)\b)?"
    rf"|\b(?:pts|points|cost|total):?\ ?{NUMBER}\b(?:\ ?{POINTS})?|@\ ?{NUMBER}(?:\ ?{POINTS})?"
    rf"|[(\[]\+{NUMBER}[)\]]",
    "cost": rf"[(\[]{OTHER_COST}(?:,\ ?{OTHER_COST})*[)\]]|\(free\)",
    "figure": rf"[(\[]\ ?{NUMBER}\ ?[)\]]",
    "level": r"\b(?:le?ve?l|lv|ml|mastery|mk)\.?[\ -]?\d\b(?!\ ?x\b)",
    "units": rf"\b(?:{COUNT}\ ?x?|an?)\ (?:\w+\ )?{UNITS}\ of\b",
    "models": rf"(?:\b|(?<=\dx)){COUNT}[\ -]?x?\ ?{MODELS}(?:\ {UNITS}(?:\ of)?\b)?",
    "times": r"(?:(?<=x)|\b)\d{1,4}(?:\ ?[x×](?![a-z]|\d{1,4}\ ?(?:x|pts))|[x×](?=\d|(?-i:[A-Z])))"
    r"|\b\d{1,4}\ ?[x×](?=\d)|\b\d{1,4}x(?=[a-z]{2})|(?<![a-z])[x×]\ ?\d{1,4}\b|(?<=s)x\d{1,2}\b",
    "pair": r"\b(?:pairs?\ of|dual|double(?![\ -]bar)|paired)\b",
    "or": r"\bor\b|\bmaybe\b|\bpossibly\b|(?<=\d)(?<![\w]-\d)(?:[-/]|\ to\ )(?=\d{1,2}\ [a-oq-z])",
    "negated": r"\bw/o(?:ut)?\b|\bwithout\b|\bno\b|\bsans\b",
    "with": r"\b(?:(?:armed|equipped|equiped|upgraded|kitted)\ (?:out\ )?with|with|carrying"
    r"|wielding|has|have|upgraded\ to|mounted\ on|riding\ on|riding(?!\ in)|on)\b|\bw[/.]|\bw\b",
    "including": r"\b(?:including|includes|incl?|led\ by|lead\ by)\b\.?",
    "in": r"\b(?:(?:mounted|riding|rides|embarked)\ )?(?<!-)(?<!built\ )(?:in|inside)\b(?!-)",
    "every": r"\b(?:all|each|both|apiece)\b(?!-)",
    "+": r"\+|\bplus\b|\bas\ well\ as\b",
    "and": r"&|/|\band\b",
    "(": r"[(\[{]",
    ")": r"[)\]}]",
    ",": r",|\.(?=\ |$)|\bbut(?=\ (?:no|with|without|w/o?)\b)",
    ";": r"[;|·]",
    ":": r":",
    "=": r"=+>?|\.{2,}|…",
    "-": r"\ [-–]+>?|[-–]+>?\ |—|--+|->|(?<=[a-z]{3})[-–](?=\d)"
    r"|(?:(?<=-\d)|(?<=-\d\d))-(?=[a-z]{3})",
    "number": rf"(?:\b|(?<=\dx)){COUNT}\b(?![\w'’]|-[a-z])|\b\d{{1,2}}(?=(?!point)[a-z]{{5}})"
    r"|(?<=[a-z]{3}-)\d{1,2}(?=-[a-z]{3})",
    "word": r"[a-z\d]{1,2}-\d+(?=\ [a-oq-z])|(?:(?!(?<=s)x\d{1,2}\b)[^\W_]|['’])+",
}
# A program writes the data's own names, and nothing between them but punctuation.
LITERAL = {
    **{kind: TOKENS[kind] for kind in ("label", "cost", "(", ")", ":")},
    "price": rf"[(\[](?:{OTHER_COST},\ ?)*-?{NUMBER}\ ?{POINTS}(?:,\ ?{OTHER_COST})*[)\]]",
    "figure": rf"\(-?{NUMBER}\)",
    "times": r"(?:^|(?<=[,:;]\ )|(?<=[(\[]))\d{1,4}\ ?x(?=\ )",
    ",": r"[,;]",
    "word": r"[^\s,;:()\[\]{}“]+",
}
LITERAL = {kind: LITERAL[kind] for kind in TOKENS if kind in LITERAL}
GRAMMARS = {
    literal: (list(tokens), re.compile("|".join(f"({it})" for it in tokens.values()), re.I))
    for literal, tokens in ((False, TOKENS), (True, LITERAL))
}
JOINTS: dict[str, Joint] = {
    **{",": ",", ";": ";", ":": ":", "-": "-", "=": "=", "+": "+", "or": "or"},
    **{"with": "with", "and": "and", "in": "in", "including": "including"},
}
USUAL_COPIES = 6  # of one unit
LARGEST_COUNT = 50  # a larger number is a price
SMALLEST_FIGURE = 5  # a smaller number after a name may be a part of it


@dataclass
class Phrase:
    joint: Joint  # what stands between it and the one before
    level: int  # of brackets
    start: int
    end: int = 0
    name: str = ""
    count: int | None = None
    copies: int | None = None  # of a unit, where the line counts its models too
    surplus: int | None = None  # a third number, which can count nothing
    crossed: bool = False  # its count has an "x"
    of_models: bool = False  # its count is surely a unit's size
    price: float | None = None
    figure: float | None = None  # a bare number, which is a price or else a count
    every: bool = False
    negated: bool = False
    label: str = ""  # our own text's "#2"
    custom_name: str = ""
    raw: str = ""  # as typed, with its count
    words: Words = field(default=())

    @property
    def count_kind(self) -> str:
        return "models" if self.of_models else "times" if self.crossed else "number"

    def take_count(self, number: int, kind: str) -> None:
        if kind == "units":
            self.copies = number
        elif self.count is None:
            self.count, self.crossed, self.of_models = number, kind == "times", kind == "models"
        elif self.copies is not None:
            self.surplus = number
        else:
            is_product = self.crossed and not self.name and self.count <= USUAL_COPIES  # "3x1"
            is_larger = kind != "models" and self.count > number and not is_product
            first_is_size = self.of_models or is_larger
            self.copies, self.count = (
                (number, self.count) if first_is_size else (self.count, number)
            )
        self.of_models |= self.copies is not None


def amount(text: str) -> float | None:
    try:
        return read_points(re.findall(f"-?{NUMBER}", re.sub(OTHER_COST, "", text, flags=re.I))[0])
    except (DataError, IndexError):
        return None  # a stated price is only compared with ours


def number_in(text: str) -> int:
    word = re.findall(r"\d+|[a-wyz][a-z]*", text.lower())[0]
    return int(word) if word.isdecimal() else NUMBERS.get(word, 1)


class Cutter:
    def __init__(self, text: str) -> None:
        self.text = text
        self.level = 0
        self.phrases = [Phrase("", 0, 0)]
        self.name_start = 0

    def begin(self, joint: Joint, position: int) -> Phrase:
        last = self.phrases[-1]
        if last.end or last.every:
            self.phrases.append(Phrase(joint, self.level, position))
        else:  # two joints in a row, of which the stronger holds
            keeps = last.joint in ("(", ":", "with", "or", ";") and joint in (",", "-", "and", "")
            last.joint = (
                last.joint if keeps or (len(self.phrases) == 1 and joint != "or") else joint
            )
            last.joint = joint if joint in ("with", "in") else last.joint
            last.level, last.start = self.level, position
        return self.phrases[-1]

    def read(self, literal: bool) -> list[Phrase]:
        kinds, pattern = GRAMMARS[literal]
        tokens = [(kinds[(m.lastindex or 1) - 1], m) for m in pattern.finditer(self.text)]
        for (kind, match), (following, _) in zip(tokens, [*tokens[1:], ("", None)], strict=False):
            self.take(kind, match, following)
        for phrase in self.phrases:
            phrase.words = words_of(phrase.name)
            phrase.raw = self.text[phrase.start : phrase.end].strip()
        return gathered([each for each in self.phrases if each.end or each.every])

    def take(self, kind: str, match: re.Match[str], following: str) -> None:
        phrase, typed = self.phrases[-1], match[0]
        if kind in JOINTS:
            self.begin(JOINTS[kind], match.end())
        elif kind in ("(", ")"):
            self.level = self.level + 1 if kind == "(" else max(0, self.level - 1)
            if kind == ")" and not phrase.end:
                phrase.joint = ","
            self.begin("(" if kind == "(" else ",", match.end())
        elif kind == "negated":
            self.begin(",", match.start()).negated = True
        elif kind == "every":
            if phrase.name and following in ("with", "word"):
                phrase = self.begin(",", match.start())
            phrase.every = True
        elif kind == "label":
            phrase.label = typed if typed[0] == "#" else phrase.label
            phrase.custom_name = phrase.custom_name if typed[0] == "#" else typed[1:-1]
        elif kind in ("price", "figure"):
            self.take_price(kind, match)
        elif kind in ("word", "level"):
            self.take_word(match)
        elif kind != "cost":
            self.take_number(kind, match, following)

    def take_price(self, kind: str, match: re.Match[str]) -> None:
        phrase = self.phrases[-1]
        if getattr(phrase, kind) is not None:
            phrase = self.begin("-", match.start())
        setattr(phrase, kind, amount(match[0]))
        phrase.end = phrase.end or match.start() or 1
        phrase.every |= match[0].lower().endswith(("each", "each)")) and not phrase.name

    def take_word(self, match: re.Match[str]) -> None:
        phrase = self.phrases[-1]
        ended = phrase.price is not None or phrase.figure is not None or self.is_closed(phrase)
        if phrase.name and ended:
            phrase = self.begin(",", match.start())
        if not phrase.name:
            self.name_start = match.start()
            if phrase.price is not None or phrase.figure is not None:
                phrase.start = match.start()
        phrase.name, phrase.end = self.text[self.name_start : match.end()], match.end()

    def is_closed(self, phrase: Phrase) -> bool:
        """By a count after its name."""
        return phrase.end > self.name_start + len(phrase.name)

    def take_number(self, kind: str, match: re.Match[str], following: str) -> None:
        phrase, typed = self.phrases[-1], match[0]
        number = 2 if kind == "pair" else number_in(typed)
        leads = following in ("word", "level", "pair") or (following == "with" and kind == "number")
        is_spelt = kind == "number" and not typed.isdecimal()
        if is_spelt and phrase.name and (following != "word" or number == 1):
            return self.take_word(match)  # "Great Unclean One"
        if kind == "number" and not leads and following not in ("times", "models", "every"):
            if phrase.name and number < SMALLEST_FIGURE and not self.is_closed(phrase):
                return self.take_word(match)
            if phrase.name or (phrase.count is None and phrase.copies is None):
                return self.take_price("figure", match)
        if kind == "number" and number > LARGEST_COUNT:
            return self.take_price("figure", match)
        trails = typed[0] in "xX×" and not (phrase.count and following == "word")
        is_outside = not phrase.name and phrase.figure is not None and trails  # "- 65 x2"
        if is_outside or (phrase.name and (leads or kind == "units") and not trails):
            phrase = self.begin(",", match.start())
        if kind == "pair":
            phrase.every = True
            number = 2 if phrase.count is None else phrase.count * 2
            phrase.every, phrase.count = phrase.count is None, None
        phrase.take_count(number, kind)
        phrase.end = match.end()
        return None


def gathered(phrases: list[Phrase]) -> list[Phrase]:
    """A number that stands alone, as in "Scouts (10 models)", goes to the name that it is about."""
    found: list[Phrase] = []
    for phrase, after in zip(phrases, [*phrases[1:], None], strict=False):
        bears = after is not None and after.joint in ("with", "(", "in") and not phrase.of_models
        is_closed = phrase.level and after and not after.level
        counts = phrase.count is not None or phrase.copies is not None
        if (
            phrase.words
            or not found
            or phrase.joint == "or"
            or ((counts or phrase.every) and bears and not is_closed)
        ):
            found.append(phrase)
        elif counts:
            outer = (it for it in reversed(found) if it.level <= phrase.level and it.words)
            owner = found[0] if phrase.of_models else next(outer, found[-1])
            if is_amount(found[-1]):  # what follows the price of a line is about all of it
                owner = found[0]
            if phrase.copies and phrase.copies * (phrase.count or 0) == owner.count:
                owner.count = None  # "20 Warriors (2x10)"
            if phrase.copies is not None:
                owner.take_count(phrase.copies, "units")
            if phrase.count is not None:
                owner.take_count(phrase.count, phrase.count_kind)
            if phrase.price is not None or phrase.figure is not None:
                found.append(replace(phrase, count=None, copies=None))
        elif phrase.price is not None or phrase.figure is not None:
            found.append(phrase)
        elif phrase.every:
            found[-1].every = True
    if len(found) > 1 and not found[0].words and found[1].words and found[1].joint != "or":
        first, second = found.pop(0), found[0]  # "(10) Scouts", "150pts - Captain"
        second.price = first.price if second.price is None else second.price
        second.figure = first.figure if second.figure is None else second.figure
        if second.joint == "with" or first.every:
            found.insert(0, replace(first, price=None, figure=None))
        elif first.count or first.copies:
            second.copies = first.copies
            if first.count:
                second.take_count(first.count, first.count_kind)
    return found


def phrases_of(text: str, literal: bool = False) -> list[Phrase]:
    return Cutter(text).read(literal)


def is_amount(phrase: Phrase) -> bool:
    """It is a price alone, as the last of "Captain, power fist - 115"."""
    return not phrase.words and phrase.count is None and amount_of(phrase) is not None


def amount_of(phrase: Phrase) -> float | None:
    return phrase.figure if phrase.price is None else phrase.price


def joined(phrases: Sequence[Phrase], text: str) -> Phrase:
    """Several as one name, which the data writes with joints in it."""
    first, last = phrases[0], phrases[-1]
    raw = text[first.start : last.end].strip()
    raw = re.sub(rf" ?(?:{LITERAL['label']})$", "", raw)
    is_before = not any(map(str.isalpha, text[: first.start]))  # a number that begins the line
    name = raw[raw.find(first.name) :]
    return replace(
        first,
        name=name,
        raw=raw,
        end=last.end,
        words=sum((each.words for each in phrases), ()),
        count=first.count or (last.count if last.raw.startswith(last.name) else None),
        price=first.price if last.price is None and is_before else last.price,
        figure=first.figure if last.figure is None and is_before else last.figure,
        label=last.label or first.label,
        custom_name=last.custom_name or first.custom_name,
    )


def retold(phrase: Phrase, words: Words, joint: Joint = "with") -> Phrase:
    """Some of its words, as a phrase of their own."""
    count = NUMBERS.get(words[0]) if words[1:] else None
    name, words = " ".join(words), words[bool(count) :]
    return Phrase(joint, phrase.level, phrase.start, phrase.end, name, count, raw=name, words=words)
