codex: My Army
system: Warhammer 40,000 6th Edition

# A stat line is WS BS S T W I A LD Save.
# The rulebook's weapons and rules need no definition.
units:
  Commander:
    role: HQ
    points: 60
    type: [Infantry, Character]
    stats: 5 5 4 4 3 4 3 10 3+
    rules: [Independent Character, Hold the Line]
    wargear: [Bolt Pistol, Chainsword]
    options:
      - {replace: Chainsword, with: [Power Fist +25]}

  Line Squad:
    role: Troops
    type: Infantry
    wargear: [Arc Rifle]
    models:
      Squad Leader: {points: 15, type: Character, stats: 3 4 3 3 1 3 2 8 4+}
      Trooper: {number: 4-9, points: 10, stats: 3 4 3 3 1 3 1 7 4+}
    options:
      - replace: Arc Rifle
        for each: Trooper
        with: {up to: 1 per 5 models, take: [Flamer +5, Meltagun +10]}

weapons:
  Arc Rifle: 24" 4 5 Rapid Fire

rules:
  Hold the Line: Friendly units within 12" may re-roll failed Morale checks.
