# Caravan guards of the dry frontier.
codex: Salt Road Company
system: Border Skirmish
revision: 1
authors: Army Builder

characteristics:
  Fighter: [MOV, Shoot, Fight, Armour, Damage]
  Weapon: [Range, Dice, Pierce, Notes]

units:
  Road Captain:
    role: Leader
    points: 40
    type: Foot Soldier
    stats: 6 3+ 3+ 4+ 3
    rules: Signal Horn
    wargear: [Pistol, Blade]
    options:
      - {replace: Blade, with: Heavy Blade +5}
      - Dune Strider +15

  Brine Witch:
    role: Leader
    points: 45
    type: Foot Soldier
    stats: 6 4+ 5+ 6+ 3
    rules: Magic
    wargear: Blade
    options: {name: Spell, pick: [Mirage, Sinking Sand +5]}

  Caravan Guards:
    role: Line
    type: Foot Soldier
    wargear: [Rifle, Blade]
    models:
      Guard: {number: 4-8, points: 8, stats: 6 4+ 4+ 5+ 1}
    options:
      - replace: Rifle
        for each: Guard
        with: {up to: 1 per 4 models, take: [Scattergun +4, Long Gun +8]}
      - Climbing Ropes +1 per model

  Pan Runners:
    role: Line
    type: Foot Soldier
    rules: Move Through Cover
    wargear: [Pistol, Blade]
    models:
      Runner: {number: 3-6, points: 7, stats: 7 4+ 4+ 6+ 1}

  Kite Riders:
    role: Specialists
    type: Winged
    rules: Deep Strike
    wargear: [Scattergun, Blade]
    models:
      Kite Rider: {number: 2-4, points: 18, stats: 12 4+ 4+ 6+ 1}

  Well Diggers:
    role: Specialists
    type: Burrower
    rules: Deep Strike
    wargear: Heavy Blade
    models:
      Digger: {number: 2-4, points: 16, stats: 5 5+ 3+ 4+ 2}

  Stilt Engine:
    role: Machines
    points: 60
    type: Walker
    stats: 8 4+ 4+ 3+ 5
    wargear: [Crank Gun, Heavy Blade]
    options: {replace: Crank Gun, with: Harpoon Cannon +10}

weapons:
  Scattergun: 10" 2 0 Ranged
  Long Gun: 36" 1 2 Ranged
  Crank Gun: 24" 4 0 Ranged
  Harpoon Cannon: 18" 2 3 Ranged

wargear:
  Dune Strider: {text: A long-legged mount., becomes: Cavalry, changes: {MOV: +6}}
  Mirage: A spell. One friendly unit within 12" counts as in cover until your next turn.
  Sinking Sand: A spell. One piece of terrain within 18" is dangerous until your next turn.

rules:
  Signal Horn: Once a game, two of your reinforcements may arrive in the same Movement phase.
