# Where 7th edition differs from common.yaml.
phases:
  Movement:
    Coherency: Every model ends its move within 2" across and 6" up or down of another of its unit, in one chain, and more than 1" from the enemy. A unit that is split must close up, running if it has to.
    Swooping:
      for: [Flying Monstrous Creature]
      text: It turns up to 90° and flies straight. It cannot charge, even in the turn that it lands, nor be charged, and without Skyfire only Snap Shots hit it; blasts and templates never do. If it is wounded, it falls at the end of the phase on a 1 or 2 and takes a Strength 9 hit with no armour or cover save.
  Psychic powers:
    Psychic phase:
      for: [Psyker, Brotherhood of Psykers, Psychic Pilot]
      named: true
      text: After moving, roll a D6. Each player has that many dice, plus their Mastery Levels. Roll as many as you like for a power; each 4+ is a Warp Charge. Two or more 6s bring Perils of the Warp. The enemy denies it by matching your successes with 6s.
  Shooting:
    Sequence: Pick a target in sight and range. One kind of weapon at a time, roll to hit, roll to wound, then take saves and casualties from the nearest model. A unit may run in place of shooting, and then cannot charge.
    Vehicle damage:
      text: Add a D6 to Strength. Equal to the armour is a glancing hit and above it a penetrating one; each takes a Hull Point. For a penetrating hit roll below, adding 2 for AP 1, 1 for AP 2, and 1 if Open-topped.
      rows:
        - [D6, Result]
        - [1–3, "Shaken: only Snap Shots next turn."]
        - ["4", "Stunned: as Shaken, and it cannot move."]
        - ["5", A random weapon is destroyed.]
        - ["6", "Immobilised. If it already is, another Hull Point. A zooming Flyer crashes on a 1 or 2."]
        - [7+, 'Explodes: Strength 4 hits within D6".']
  Assault:
    Charging: Declare the charge, take Overwatch as Snap Shots, then roll 2D6". Through difficult terrain, take off 2", and strike at Initiative 1 without assault grenades.
    To hit in combat:
      chart: combat
      text: A vehicle is struck on its rear, at Weapon Skill 1 whether or not it moved, and without a roll if it is Immobilised. A Walker has its own Weapon Skill, and is struck on its front.
  Morale:
    Regrouping: Take a Leadership test before it moves. With a quarter of its starting models or fewer it needs a double 1, unless an Independent Character is with it. Then it may move 3" and fire Snap Shots, but not run or charge.

rules:
  Movement:
    Objective Secured: Holds an objective against any enemy that lacks this rule.
    Move Through Cover: An extra die in difficult terrain, no penalty for charging through it, and no dangerous terrain tests.
    Vector Strike: One hit (D3 on an aircraft) at its own Strength and AP 2, ignoring cover, on a unit that it flew over, and on a vehicle's side. It counts as firing one weapon.
  Shooting:
    Destroyer: "Roll a D6 for each hit: 1 does nothing, 2–5 takes D3 Wounds or Hull Points, and 6 takes D6+6 with no save. On a vehicle it is a penetrating hit. For Instant Death it has Strength 10."
    Gauss: A 6 to wound always wounds, and a 6 to penetrate is at least a glancing hit.
    Poisoned: Wounds on a 4+, or the number given, unless its Strength does better. In combat, re-roll failures if Strength is above Toughness.
    Sniper: Wounds on a 4+, at AP 2 on a 6. A 6 to hit picks its model. Strength 4 against vehicles.
    Split Fire: One model may fire at another target.
    Tesla: A 6 to hit scores three hits, but not with Snap Shots.
  Assault:
    Counter-attack: An extra Attack when charged, unless it is already in combat.
    Force: A blessing of one Warp Charge gives the unit's force weapons Instant Death.
    Smash: Strikes at AP 2. It may make a single Attack at double Strength, with re-rolled penetration.
    Strikedown: A model that it wounds, even if it saves, moves as if in difficult terrain until the end of its next turn. Vehicles are immune.
  When attacked:
    Jink: Declare it when targeted, for a 4+ cover save. It fires only Snap Shots until the end of its next turn.
    Feel No Pain: Ignore an unsaved wound on a 5+, or the number given, but not Instant Death or Strength D.
    Swarms: Each unsaved wound from a blast or template counts twice, unless it causes Instant Death. Difficult terrain does not slow it.
