"""Tells the sentences that bear on building an army from those that are only about play."""

import re
from functools import lru_cache

from rules.codex_rules.index import split

DEPLOY_RULE = (
    r"(?:dee[pk].?strike|outflank|infiltrate|independ[ae]nt character|bulky"
    r"|scouts?(?! (?:squad|sergeant|bike|sentinel|move|armour)))"
)
ROLE = r"(?:hq|troops?|elites?|fast attack|heavy support|lords? of war)"
CANNOT = r"(?:cannot|can not|can't|may not|may never|can never|must not|no longer|never)"
ONLY = r"(?:(?:can|may|must) only|only)"
GAP = r"[^.]{0,80}?"
START = r"(?:start|begin)s? (?:the (?:game|battle) |play )?"

# These bear on building, whatever else the sentence says.
SURELY = (
    r"force org|\bfoc\b|(?:use|take)s? up (?:a|an|any|one)\b[^.]{0,30}slot",
    r"compulsory (?!move)|mandatory",
    rf"\b{ROLE} (?:choice|selection|slot)|\b(?:as|are|become) (?:an? )?{ROLE}\b",
    r"primary (?:detachment|force)|all(?:ied|y) detachment|secondary detachment|unbound",
    rf"(?:must|{CANNOT}|always) (?:always )?be(?:come)? (?:\w+ ){{0,4}}"
    r"(?:army's )?warlord\b(?! trait)",
    rf"(?:must|{CANNOT}|{ONLY}) (?:ever |choose to leave or )?(?:leave or )?(?:be )?join(?:ed)?\b",
    r"no (?:other )?(?:independ\w+ )?characters? (?:can|may) join|only one character can join",
    r"be assigned to|not be joined by",
    rf"(?:must|always) (?:always |all )?(?:be )?"
    rf"(?:{START}|held |placed |deploy(?:ed)? |kept |enters? play |arrive ){GAP}"
    r"(?:reserve|deep.?strik|outflank)",
    rf"must (?:all )?deep.?strike|\b{START}in (?:deep strike reserve|reserves?, and)",
    r"must (?:\w+ ){0,4}embarked|(?<!if )deployed as a single unit",
    rf"{CANNOT} (?:carry|transport)|{ONLY} (?:carry|transport)",
    r"capacity (?:is )?(?:reduced|increased)",
    rf"{CANNOT} (?:be (?:taken|included|selected as|chosen as|fielded|purchased|used to fulfil))",
    rf"{ONLY} be (?:taken|included|fielded|purchased|selected as)",
    r"(?:one|1|once) per (?:army|detachment)\b|drawn from the same|same upgrades",
    rf"(?:must|{CANNOT}) (?:each |all |also )?"
    r"(?:include|consist|contain|purchase|be equipped|be upgraded|be armed with|be mounted)",
    rf"{ONLY} (?:one|1)\b{GAP}(?:may|can) (?:include|be taken|be included)",
    rf"{ONLY} (?:include|take one)|include no more than|may be included|option to take",
    r"\b(?:gain|have) the (?:outflank|infiltrate) special rule and",
    r"transport capacity of \d+ models and",
    r"no (?:additional |extra )?points? cost|for free|free upgrade|free of charge",
    r"(?:you|army|detachment|formation) (?:may|can) (?:also )?include|in the army that can",
    r"(?:army|detachment)[^.]{0,60} (?:may|can) (?:also )?(?:take|purchase|be upgraded|upgrade)\b",
)
# These do unless the sentence is plainly about a turn of the game.
MAYBE = (
    rf"\b(?:gains?|ha(?:s|ve)|grants?|gives?|confers?|loses?|receives?)\b(?: the| both)?"
    rf"(?: [\w&()+'-]+,?){{0,14}}? {DEPLOY_RULE}\b(?! reserve)",
    rf"\b(?:may|can|{CANNOT}) (?:always |choose to )?(?:deep.?strike|outflank|infiltrate)\b",
    r"\b(?:may|can) (?:always |choose to )?(?:be )?(?:deploy(?:ed)?|enter play|arrive|held|placed) "
    r"(?:by|via|using|in)(?: the)? (?:deep.?strike|outflank)|entire formation using the deep",
    rf"{CANNOT} (?:be (?:held|placed|kept) in|start in) reserve|{CANNOT} (?:embark|be transported)",
    rf"(?:must|{CANNOT}) (?:each |all |also )?(?:take|have|select|buy|be given)\b(?! the$)"
    rf"(?!{GAP}(?:tests?|saves?|checks?|line of sight|rolls?|"
    r"shots?|hits?|wounds?|moved|powers?)\b)",
    r"\b(?:may|can) (?:also |still )?(?:carry|transport|join)\b|for transport purposes",
    rf"(?:may|can) (?:also )?(?:take|select|purchase|be taken|have){GAP}dedicated transport",
    r"\b(?:may|can) (?:instead |also )?(?:be taken|be purchased|purchase|be upgraded|replace)\b",
    r"battle brothers|allies of convenience|desperate allies|come the apocalypse",
)
# And these never do: saves, and what a detachment earns by being the primary one.
NEVER = re.compile(
    r"\b(?:saves?|tests?|rolls?)\b[^.]{0,25}\btaken|^for example|locked in combat"
    r"|primary detachment.*(?:re-?roll|warlord traits?|stratagem|reserve roll)"
)
IN_PLAY = (
    r"\b(?:phase|overwatch|challenge|to hit|to wound|scatter|"
    r"disembark\w*|casualt\w+|slain|destroyed|warp charge)\b",
    r"until the (?:start|end)|(?:this|that|next|same|each|per) turn",
    r"within \d|\d\"|\benemy\b|re-?roll",
)
# A list of restrictions bears on building in every line.
HEADING = re.compile(r"restrict|requirement|compulsory", re.IGNORECASE)
NOTHING = re.compile(r"\W*(?:restrictions?\W*)?(?:none|n/a)?\W*", re.IGNORECASE)
SHORTEST = 16

# To try them only where a word begins is four times as quick.
surely, maybe = (re.compile(f"(?<![a-z])(?:{'|'.join(each)})") for each in (SURELY, MAYBE))
in_play = re.compile("|".join(IN_PLAY))
# Most texts have none of these, and are spared the patterns.
HINTS = (
    *("must", "not", "n't", "never", "only", "always", "longer", "strike", "outflank", "infiltrat"),
    *("scout", "independ", "bulky", "choice", "selection", "slot", "org", "foc", "detachment"),
    *("troop", "elite", "hq", "attack", "support", "join", "carry", "transport", "reserve", "army"),
    *("all", "includ", "compulsory", "mandatory", "assigned", "brothers", "primary", "capacity"),
    *("take", "cost", "free", "purchase", "upgrade", "replace", "single unit"),
)


def bears_on_building(sentence: str) -> bool:
    words = sentence.casefold().replace("’", "'")
    if not any(map(words.__contains__, HINTS)):
        return False
    may_bear = surely.search(words) or (maybe.search(words) and not in_play.search(words))
    return bool(may_bear) and not NEVER.search(words)


@lru_cache(maxsize=4096)
def building_sentences(rule: str, text: str) -> tuple[str, ...]:
    if len(text) < SHORTEST:
        return ()
    if HEADING.search(rule):
        return tuple(each for each in split(text) if not NOTHING.fullmatch(each))
    return tuple(filter(bears_on_building, split(text)))
