"""Attacks played out a die at a time, as at the table. It shares no code with the odds."""

from dataclasses import dataclass
from functools import cache
from random import Random

WOUND_CHART = {2: 2, 1: 3, 0: 4, -1: 5, -2: 6, -3: 6}  # by Strength less Toughness
MOVEMENTS = ("stationary", "moved", "cruising")
# The guns that a vehicle fires at full skill after each of those.
AIMED = {"Tank": (99, 1, 0), "Fast": (99, 99, 2), "Flyer": (4, 4, 4), "Walker": (99, 99, 99)}


@dataclass
class Game:
    """`rules` holds the attacker's and the target's together."""

    rules: frozenset = frozenset()
    edition: str = "6e"
    attackers: int = 3
    dice: int = 2  # shots or Attacks, each
    skill: int = 4
    strength: int = 4
    ap: int = 7
    melee: bool = False
    marker: int = 0
    models: int = 10
    toughness: int = 4
    wounds: int = 1
    save: int = 7
    invulnerable: int = 7
    cover: int = 7
    armour: int = 0
    side_armour: int = 0  # if it is not as the front
    flyer: bool = False
    super_heavy: bool = False
    gargantuan: bool = False
    kind: str = "Assault"
    guns: int = 1  # all alike
    second_blade: bool = False  # a plain one
    firer: str = "Infantry"  # or "Monstrous Creature", or a kind of vehicle
    movement: str = "stationary"
    distance: int = 6
    fired_before: bool = False

    def __post_init__(self):
        self.has = cache(lambda *names: not self.rules.isdisjoint(names))
        # No die changes these, so they are worked out once for all the games.
        self.guns_fired, self.to_save = cache(self.guns_fired), cache(self.to_save)
        self.to_wound = cache(self.to_wound)

    def play(self, random: Random):
        """The Wounds or Hull Points lost, the models slain, and the attackers burnt."""
        self.d6 = lambda: int(random.random() * 6) + 1
        self.left, self.slain, self.burnt, self.immobile = self.wounds, 0, 0, False
        for _ in range(self.attackers if self.has("Hammer of Wrath") else 0):
            self.hit(self.strength, 7)
        for _ in range(self.attackers):
            self.attack()
        lost, risen = self.slain * self.wounds + self.wounds - self.left, self.stand_up()
        return lost - risen, self.slain - risen, self.burnt

    def stand_up(self):
        has_company = self.slain < self.models or self.has("Ever-living")
        if self.edition == "6e" and self.has("Reanimation Protocols") and has_company:
            return sum(self.d6() >= 5 for _ in range(self.slain))
        return 0

    def attack(self):
        dice, strength, ap = self.dice, self.strength, self.ap
        if self.melee:
            if self.has("Smash"):
                ap = 2
                if self.armour:
                    dice, strength = -(-dice // 2), min(10, strength * 2)
            dice += 2 if self.has("Rage") else 1
            if not self.has("Specialist Weapon", "Two-handed", "Storm Shield"):
                dice += self.second_blade
            strength += self.has("Furious Charge")
        elif self.kind == "Rapid Fire":
            dice = 2 if self.distance <= 12 else 1
        elif self.kind == "Salvo" and not self.is_steady():
            dice = dice // 2 if self.distance <= 12 else 0
        for snap in [False] if self.melee else self.guns_fired():
            self.crafted = self.has("Master-crafted")
            for _ in range(dice):
                if not self.has("Blast", "Template"):
                    hits = self.roll_to_hit(snap)
                else:
                    hits = 0 if snap else 1 if self.armour else self.marker
                for _ in range(hits):
                    self.hit(strength, ap)

    def is_steady(self):
        return self.movement == "stationary" or self.has("Relentless", "Slow and Purposeful")

    def guns_fired(self):
        """For each that one model fires, whether as Snap Shots."""
        reach = 8 + 12 * self.has("Torrent") if self.has("Template") else 24
        if self.distance > reach or (self.fired_before and self.has("One Use Only")):
            return []
        if self.has("Divert Power") and self.movement != "stationary":
            return []
        if self.firer in AIMED:
            aimed = AIMED[self.firer][MOVEMENTS.index(self.movement)]
            aimed += self.has("Power of the Machine Spirit")
            snaps = [gun >= aimed for gun in range(self.guns)]
        else:
            two = self.firer != "Infantry" or self.has("Multi-tracker", "Decimator Protocols")
            guns = self.guns if self.has("Instinctive Fire") else min(1 + two, self.guns)
            snaps = [self.kind == "Heavy" and not self.is_steady()] * guns
        if self.flyer:
            awkward = not self.has("Skyfire")
        else:
            awkward = self.has("Skyfire") and not (self.has("Interceptor") and self.edition == "6e")
        return [snap or awkward for snap in snaps]

    def roll_to_hit(self, snap):
        skill = 1 if snap else self.skill
        needs = 4 if self.melee else max(2, 7 - skill)
        roll = self.d6()
        if roll < needs:
            if self.has("Twin-linked", "Hatred", "Zealot") or (
                roll == 1 and self.has("Preferred Enemy")
            ):
                roll = self.d6()
            elif self.crafted:
                roll, self.crafted = self.d6(), False
            elif skill > 5:
                roll, needs = self.d6(), {6: 6, 7: 5, 8: 4, 9: 3, 10: 2}[skill]
        if roll == 1 and self.has("Gets Hot") and self.d6() < 3:
            self.burnt += 1
        if roll == 6 and self.has("Tesla") and not (snap and self.edition == "7e"):
            return 3
        return int(roll >= needs)

    def hit(self, strength, ap):
        if self.slain < self.models:
            (self.hit_vehicle if self.armour else self.hit_model)(strength, ap)

    def saved(self, ap):
        return self.d6() >= self.to_save(ap)

    def to_save(self, ap):
        cover = self.cover
        if self.has("Jink"):
            cover = min(cover, (5 if self.edition == "6e" else 4) - self.has("Skilled Rider"))
        cover -= self.has("Stealth") + 2 * self.has("Shrouded") + self.has("Camo Cloaks")
        if self.melee or self.has("Ignores Cover", "Template"):
            cover = 7
        saves = [cover, self.invulnerable, 7 if ap <= self.save else self.save]
        return max(2, min(*saves, 5 if self.has("Daemon") else 7))

    def lose(self, number, all_of_them=False):
        self.left -= number
        if self.left <= 0 or all_of_them:
            self.slain, self.left = self.slain + 1, self.wounds

    def to_wound(self, strength):
        """The roll that it takes, whether a 6 rends, and whether any failure is rolled again."""
        needs = WOUND_CHART.get(min(2, strength - self.toughness), 7)
        needs = min(needs, 4) if self.has("Poisoned") else needs
        needs = 2 if self.has("Fleshbane") else 4 if self.has("Sniper") else needs
        needs = min(6, self.save) if self.has("Graviton") else needs
        rends = self.has("Rending", "Bladestorm", "Sniper")
        if rends or (self.has("Gauss") and self.edition == "7e"):
            needs = min(6, needs)
        stronger = strength > self.toughness or (
            strength == self.toughness and self.edition == "6e"
        )
        again = (
            self.has("Shred", "Monster Hunter", "Grav-amp")
            or (self.has("Template") and self.has("Twin-linked"))
            or (self.has("Poisoned") and self.melee and stronger)
        )
        return needs, rends, again

    def hit_model(self, strength, ap):
        if self.has("Destroyer"):
            roll = self.d6()
            if roll == 6:
                self.lose(self.d6() + 6)
            elif roll > 1 and (self.edition == "6e" or not self.saved(ap)):
                self.lose((self.d6() + 1) // 2 + (self.edition == "6e"))
            return
        needs, rends, again = self.to_wound(strength)
        roll = self.d6()
        if roll < needs and (again or (roll == 1 and self.has("Preferred Enemy"))):
            roll = self.d6()
        if roll < needs:
            return
        if self.saved(2 if roll == 6 and rends else ap):
            return
        deadly = self.has("Instant Death") or strength >= self.toughness * 2
        if self.edition == "7e" and self.has("Reanimation Protocols"):
            if self.d6() - deadly >= 5:
                return
        elif self.has("Feel No Pain") and not deadly and self.d6() >= 5:
            return
        if deadly and self.gargantuan:
            self.lose((self.d6() + 1) // 2)
        else:
            self.lose(1, deadly and not self.has("Eternal Warrior"))

    def penetration(self, strength):
        """0 for nothing, 1 for a glancing hit, 2 for a penetrating one."""
        dice = [self.d6()]
        if self.has("Haywire"):
            return {1: 0, 6: 2}.get(dice[0], 1)
        if self.has("Melta", "Armourbane"):
            dice.append(self.d6())
        elif self.has("Ordnance", "Primary Weapon"):
            dice = [max(dice[0], self.d6())]
        if self.has("Sniper"):
            strength = 3 if self.edition == "6e" else 4
        score = strength + sum(dice)
        if self.has("Rending") or (self.has("Sniper") and self.edition == "6e"):
            score += sum((self.d6() + 1) // 2 for die in dice if die == 6)
        armour = (self.has("Barrage") and self.side_armour) or self.armour
        armour = min(12, armour) if self.has("Lance") else armour
        return 2 if score > armour else int(score == armour or (self.has("Gauss") and 6 in dice))

    def hit_vehicle(self, strength, ap):
        if self.has("Destroyer"):
            self.destroy_vehicle(ap)
        elif self.has("Graviton"):
            six = self.d6() == 6 or (self.has("Grav-amp") and self.d6() == 6)
            if six and not self.saved(ap):
                self.immobilise(1)
        else:
            kind = self.penetration(strength)
            if not kind and self.has("Tank Hunters", "Smash"):
                kind = self.penetration(strength)
            if not kind or self.saved(ap):
                return
            if kind == 2:
                self.roll_for_damage(ap, 1)
            else:
                self.lose(1)

    def destroy_vehicle(self, ap):
        roll, d3 = self.d6(), (self.d6() + 1) // 2
        if self.edition == "6e":
            if roll == 1:
                self.roll_for_damage(ap, 1)
            else:
                self.lose(self.d6() + 6 if roll == 6 else d3 + 1, not self.super_heavy)
        elif roll == 6:
            self.roll_for_damage(ap, self.d6() + 6)
        elif roll > 1 and not self.saved(ap):
            self.roll_for_damage(ap, d3)

    def roll_for_damage(self, ap, hull_points):
        result = self.d6() + {1: 2, 2: 1}.get(ap, 0) - (self.edition == "7e")
        if self.super_heavy:
            self.lose(hull_points + ((self.d6() + 1) // 2 if result >= 6 else 0))
        elif result == 5:
            self.immobilise(hull_points)
        else:
            self.lose(hull_points, result >= 6)

    def immobilise(self, hull_points):
        if self.flyer and self.edition == "7e":
            self.lose(hull_points, self.d6() <= 2)
        else:
            self.lose(hull_points + self.immobile)
            self.immobile = not self.super_heavy
