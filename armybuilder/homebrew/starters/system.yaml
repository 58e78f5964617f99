# A file that names no codex is a game system. Its armies may be here, or in codexes of their own.
system: My Game

characteristics:
  Fighter: [MOV, Fight, Wounds]
  Weapon: [Range, Damage, Notes]

unit types:
  Foot: Walks, and is slowed by rough ground.

force charts:
  Warband: {Leader: 1, Followers: 1-6}

reference:
  The turn: Move, then shoot, then fight.

units:
  Chief:
    role: Leader
    points: 20
    type: Foot
    stats: 6 4 3
    wargear: Axe
  Raiders:
    role: Followers
    type: Foot
    wargear: Axe
    models:
      Raider: {number: 3-6, points: 5, stats: 6 3 1}
    options: Bow +1 per model

weapons:
  Axe: 1" 2 Close combat
  Bow: 18" 1 Ranged
