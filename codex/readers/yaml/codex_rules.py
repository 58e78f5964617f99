"""The names in a file's codex rules, which must all mean something."""

from codex.readers.yaml.format import File
from codex.readers.yaml.names import Names
from codex.readers.yaml.nodes import LineError, part
from codex.readers.yaml.phrases import slug
from codex.schema import CodexRule
from codex.schema.codex_rule import EVERY_DETACHMENT
from codex.schema.phrases import STATES
from rules.games.registry import game_with_id


def checked(file: File, names: Names) -> tuple[CodexRule, ...]:
    if not file.codex_rules:
        return ()
    if not file.edition:
        cause = '"codex rules" need a rulebook to act through, so the file needs an "edition".'
        raise LineError(file.codex_rules[0].rule[0], cause)
    if not (game := game_with_id(file.edition)).rulebook_core:
        cause = f'"codex rules" are not checked in {game.title}. Say it in the text of an ability.'
        raise LineError(file.codex_rules[0].rule[0], cause)
    models = (name for unit in file.units.values() for name in unit.models)
    choices = (f"{name} ({it})" for name, choice in file.choices.items() for it in choice.one_of)
    own = (*models, *choices, *file.choices, file.faction or file.codex or file.system)
    known = {*map(slug, (*own, *STATES, EVERY_DETACHMENT)), *names.roles}
    for rule in file.codex_rules:
        for granted in rule.grants:
            names.rule(granted)
        used = [
            *(part(path, step) for path in rule.of for step in path.split(">")),
            *(part(phrase, term.name) for phrase, term in rule.terms()),
            *(rule.role, rule.may_be),
        ]
        if not rule.of:
            used += rule.rule
        names.mentioned += (it for it in used if it and "*" not in it and slug(it) not in known)
    return file.codex_rules
