# A small game of its own: one set of characteristics, one force chart and a page of rules.
# The turn, movement, terrain and reinforcements follow a club's house rules. Those say nothing of
# how an attack is rolled or a game is won, so these parts are ours.
system: Border Skirmish
revision: 1
authors: Army Builder

characteristics:
  Fighter: [MOV, Shoot, Fight, Armour, Damage]
  Weapon: [Range, Dice, Pierce, Notes]

force charts:
  Warband:
    Leader: 1
    Line: 1-4
    Specialists: 0-2
    Machines: 0-1

unit types:
  Foot Soldier: Difficult terrain takes D6" off its move.
  Bike: Difficult terrain takes D6" off its move.
  Cavalry: Difficult terrain takes D6" off its move.
  Walker: Difficult terrain takes D6" off its move.
  Jetpack: Crosses impassable terrain as if it were difficult. Difficult terrain is dangerous to it.
  Winged: Crosses impassable terrain as if it were difficult. Difficult terrain is dangerous to it.
  Jet Bike: Crosses impassable terrain as if it were difficult. Difficult terrain is dangerous to it.
  Burrower: Difficult terrain is dangerous to it.

reference:
  Before the game: >-
    Roll off. The winner sets up first and takes the first turn, and the other player sets up
    second. Units that you leave off the table are your reinforcements.
  1. Movement phase: >-
    Move each of your units up to its MOV in inches, and cast any magic. A model stays more than
    half an inch from the enemy, and needs a gap that its base fits through. Take away the models
    that dangerous terrain has killed.
  2. Ranged phase: Each of your units either makes its ranged attacks or runs D6".
  3. Close combat phase: >-
    Your units attack the enemies that are within reach of their close combat weapons. Those that
    survive strike back if they can. Then the other player's turn begins.
  Reinforcements: >-
    One unit may arrive in each of your Movement phases. It comes on from your deployment zone,
    unless a special rule says otherwise.
  Difficult terrain: >-
    Ruins, rubble, rivers, wrecks, low fences and craters. It gives a cover save. Foot Soldiers,
    Bikes, Cavalry and Walkers move D6" less, unless they have Move Through Cover. Units that fly,
    jet, burrow or deep strike count it as dangerous instead.
  Dangerous terrain: >-
    Minefields, traps, acid and lava. A unit that enters, crosses or leaves it rolls a D6, and
    loses 1 Damage on a 1.
  Impassable terrain: >-
    Walls, cliffs, chasms and power stations. No unit crosses it, except that Jetpack, Winged and
    Jet Bike units, and those with Climbing Ropes, count it as difficult.
  Attacks: >-
    Each model picks one weapon and rolls its Dice. A die hits if it reaches the model's Shoot, or
    its Fight in close combat. For each hit the target rolls a D6 less the weapon's Pierce, and
    loses 1 Damage unless that reaches its Armour. In cover it may save a shot on 5+ instead. A
    model with no Damage left is removed.
  Winning: After five turns each, the player who has wiped out more points of units wins.

rules:
  Move Through Cover: Difficult terrain does not slow it.
  Deep Strike: As a reinforcement it may arrive anywhere that is more than 9" from the enemy.
  Magic: It may cast one of its spells in each of your Movement phases, which works on a 3+.

weapons:
  Blade: 1" 1 0 Close combat
  Heavy Blade: 1" 2 1 Close combat
  Pistol: 8" 1 0 Ranged
  Rifle: 24" 1 0 Ranged

wargear:
  Climbing Ropes: The unit crosses impassable terrain as if it were difficult.
