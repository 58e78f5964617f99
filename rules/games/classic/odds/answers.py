"""The odds of 6th and 7th edition, in the shapes that the pages lay out."""

from collections.abc import Iterator, Mapping, Sequence

from rules.army.army import Army
from rules.army.unit import Unit
from rules.games.classic.army.flyers import DOGFIGHT, flyer_rules
from rules.games.classic.editions import Edition
from rules.games.classic.odds import matchups, rolls
from rules.games.classic.odds.chance import NEVER, Distribution
from rules.games.classic.odds.fighters import Band, band
from rules.games.classic.odds.hitting import Attack
from rules.games.classic.odds.matchups import PHASES, against_stock, classic, target_of
from rules.games.classic.odds.outcome import AttackOutcome, Volley
from rules.games.classic.odds.questions import QUESTIONS, situation
from rules.games.classic.odds.special import SpecialRules
from rules.games.classic.odds.targets import STOCK, USUAL_TARGET, Situation
from rules.games.odds import (
    Answer,
    Asked,
    Chances,
    Figure,
    Foe,
    Glance,
    Losses,
    Question,
    StockTarget,
    Worth,
)
from rules.words import counted

NEGLIGIBLE = 0.002
TESTED = {"s": "Strength", "t": "Toughness", "i": "Initiative"}


class ClassicOdds:
    harm = "Wounds or Hull Points"
    questions: Sequence[Question] = QUESTIONS
    targets: Mapping[str, StockTarget] = {
        key: StockTarget(it.name, str(it)) for key, it in STOCK.items()
    }
    usual_target = USUAL_TARGET

    def __init__(self, edition: Edition) -> None:
        self.edition = edition.id

    def answer(self, army: Army, unit: Unit, target: str | Foe, asked: Asked) -> Answer:
        attack, victim = PHASES[asked["phase"]], target_of(target)
        outcome = attack(band(classic(army), unit), victim, situation(self.edition, asked))
        return Answer(
            target=StockTarget(outcome.target.name, str(outcome.target)),
            figures=list(figures(outcome)),
            charts=charts(outcome),
            columns=("Weapon", "Attacks", "To hit", "S", "AP", "Unsaved"),
            weapons=[row(volley) for volley in outcome.volleys],
            unmodelled=outcome.unmodelled,
            notes=outcome.notes,
            idle=outcome.idle,
        )

    def losses(self, army: Army, unit: Unit, asked: Asked) -> Losses:
        company = band(classic(army), unit)
        found = against_stock(company, asked["phase"], situation(self.edition, asked))
        return Losses(found, company.notes)

    def tests(self, army: Army, unit: Unit) -> Iterator[tuple[str, float]]:
        """A unit tests on the best value that any of its models has."""
        army = classic(army)
        company, rules = band(army, unit), SpecialRules.of(army.rules_of(unit))
        if value := company.best("ld"):
            yield f"Leadership test ({value})", rolls.leadership(value)
            yield "Morale check", rolls.morale(value, 0, rules)
            for by in (1, 2, 3, 5):
                yield f"Morale, losing a combat by {by}", rolls.morale(value, by, rules)
            yield "Regroup", rolls.regroup(value, False, rules)
            yield "Regroup, down to a quarter", matchups.regroup_of_remnant(army, unit, value)
        for key, name in TESTED.items():
            if value := company.best(key):
                yield f"{name} test ({value})", rolls.characteristic(value)

    def rolls(self, army: Army, unit: Unit) -> Iterator[Chances]:
        army = classic(army)
        company, fleet = band(army, unit), "Fleet" in army.rules_of(unit)
        if company.best("ws"):
            for title, difficult in (("Charge", False), ("Charge through difficult terrain", True)):
                reach = {
                    f'{n}"': rolls.charge(n, fleet, difficult, self.edition) for n in range(3, 13)
                }
                yield Chances(title + ", with Fleet" * fleet, "Distance", reach)
        turns = matchups.arrival(army, unit).items()
        yield Chances("Arrived from reserve", "By", {f"Turn {n}": each for n, each in turns})
        if DOGFIGHT in flyer_rules(army, unit):
            yield spread("Hits in a Dogfight", matchups.dogfight(company))
            outcomes = {"Takes over": rolls.INTERCEPT, "Too late": 1 - rolls.INTERCEPT}
            yield Chances("Intercept", "Result", outcomes)

    def glance(self, army: Army, unit: Unit) -> Glance:
        army, usual = classic(army), Situation(self.edition)
        company = band(army, unit)
        alone = band(army, unit, joined=False) if army.company_of(unit)[1:] else company
        phases = {f'Shooting at {usual.distance}"': "shooting", "Charging": "combat"}
        losses = {title: against_stock(company, phase, usual) for title, phase in phases.items()}
        options = list(worth_of_options(unit, alone, usual))
        return Glance(losses, options, sorted(company.unmodelled), company.notes)


def figures(outcome: AttackOutcome) -> Iterator[Figure]:
    many = outcome.target.models > 1
    lost, unsaved = outcome.lost.mean, outcome.unsaved.mean
    is_vehicle = bool(outcome.target.armour)
    yield Figure(lost, f"{'Hull Points' if is_vehicle else 'Wounds'} lost, on average")
    if f"{lost:.2f}" != f"{unsaved:.2f}":  # one hit may take several, and some find nobody left
        yield Figure(unsaved, "unsaved hits" if is_vehicle else "unsaved wounds")
    if many and outcome.target.wounds > 1:
        yield Figure(outcome.slain.mean, "models slain")
    yield Figure(outcome.kill, f"chance to kill {'them all' if many else 'it'}", is_chance=True)
    if outcome.overheats:
        yield Figure(outcome.overheats, "of your own lost to Gets Hot")


def row(volley: Volley) -> tuple[str, ...]:
    attack = volley.attack
    roll = f"{attack.needs}+" if attack.needs else counted(attack.hits_each, "hit")
    return (
        f"{volley.weapons} × {attack.name}",
        f"{attack.dice}{' each' * (volley.weapons > 1)}",
        "Snap" if attack.snap else roll,
        strength(attack),
        str(attack.ap) if attack.ap < NEVER else "–",
        f"{volley.mean:.2f}",
    )


def strength(attack: Attack) -> str:
    if "Destroyer" in attack.rules:
        return "D"
    return "–" if attack.rules.any_of("Graviton", "Sniper") else str(attack.strength)


def charts(outcome: AttackOutcome) -> list[Chances]:
    target = outcome.target
    first = spread("Hull Points lost" if target.armour else "Wounds lost", outcome.lost)
    if target.models > 1 and target.wounds > 1:
        return [first, spread("Models slain", outcome.slain)]
    what = "models slain" if target.wounds == 1 else "Hull Points" if target.armour else "Wounds"
    return [first, at_least(f"At least this many {what}", outcome.lost)]


def spread(title: str, distribution: Distribution) -> Chances:
    """Without the results at either end that are too rare to see."""
    seen = [n for n, chance in enumerate(distribution.chances) if chance >= NEGLIGIBLE]
    numbers = range(seen[0], seen[-1] + 1)
    return Chances(title, title, {str(n): distribution.chances[n] for n in numbers})


def at_least(title: str, distribution: Distribution) -> Chances:
    chances = {str(n): distribution.at_least(n) for n in range(2, len(distribution.chances))}
    likely = {label: chance for label, chance in chances.items() if chance >= NEGLIGIBLE}
    return Chances(title, "At least", {"1": distribution.at_least(1)} | likely)


def worth_of_options(unit: Unit, alone: Band, usual: Situation) -> Iterator[Worth]:
    """Each in the hands of the model that it is offered to, or else of the unit's commonest."""
    fighters = [each for each, _ in alone.fighters.most_common()]
    for node in unit.nodes if fighters else ():
        names = [each.option.name for each in node.lineage()]
        wielder = next((f for name in names for f in fighters if f.name == name), fighters[0])
        for option in node.option.choices.values():
            if found := matchups.effect(option, wielder, usual):
                kills = f"{found.points[found.best]:.0f} pts of {STOCK[found.best].name}"
                losses = ", ".join(f"{STOCK[k].name} {n:.2f}" for k, n in found.lost.items())
                text = f"Kills {kills} a turn. Wounds or Hull Points: {losses}."
                yield Worth(node.id, option.id, f"kills {kills}", text)
