# Reminders in our own words, by phase and heading. An edition's file adds entries, and replaces those
# with the same heading.
#   A plain text is always shown.
#   `for` shows an entry only to an army with one of these unit types, weapon types or rules.
#   `named` lists the units that have those rules.
#   `rows` is a table, headed by its first row. With `own rows`, a row is shown only to an army
#   that has what its first cell names. `chart` is a table that the odds work out.
# `rules` are special rules, under the phase in which to remember them.

phases:
  Deployment and reserves:
    Reserve rolls: From turn 2, roll for each unit at the start of your turn. It arrives on a 3+, and on turn 4 without a roll. It cannot charge in the turn that it arrives.
    Deep Strike:
      for: [Deep Strike]
      named: true
      text: Place one model, scatter it 2D6", and ring it with the others. The unit counts as having moved (a vehicle at cruising speed, unless it is a Walker), and difficult terrain is dangerous to it. If a model would land off the table, in impassable terrain, on a friend or within 1" of an enemy, roll for a mishap.
      rows:
        - [D6, Mishap]
        - ["1", The unit is destroyed.]
        - [2–3, "Your opponent places it, with no scatter."]
        - [4–6, It goes back into reserve until next turn.]

  Movement:
    Speeds:
      own rows: true
      rows:
        - [Type, Move, Run, Charge, Fall back]
        - [Infantry, 6", D6", 2D6", 2D6"]
        - [Jump, 12", D6", 2D6", 3D6"]
        - [Jet Pack, 6", D6", 2D6", 2D6"]
        - [Bike, 12", 12" boost, 2D6", 3D6"]
        - [Jetbike, 12", 24" boost, 2D6", 3D6"]
        - [Eldar Jetbike, 12", 36" boost, 2D6", 3D6"]
        - [Beast, 12", D6", 2D6", 3D6"]
        - [Cavalry, 12", D6", 2D6", 3D6"]
        - [Artillery, 6", D6", –, 2D6"]
        - [Monstrous Creature, 6", D6", 2D6", 2D6"]
        - [Flying Monstrous Creature, 12" or 12–24", D6" or 2D6", 2D6", 3D6"]
        - [Gargantuan Creature, 12", D6", 2D6", –]
        - [Walker, 6", D6", 2D6", –]
        - [Tank, 6" or 12", 6" flat out, –, –]
        - [Skimmer, 6" or 12", 6" flat out, –, –]
        - [Chariot, 6" or 12", 6" flat out, 2D6", –]
        - [Fast, 6" or 12", 12" flat out, –, –]
        - [Flyer, 18–36", 12–24" flat out, –, –]
    Coherency: Every model ends its move within 2" of another of its unit, in one chain, and more than 1" from the enemy. A unit that is split must close up, running if it has to.
    Difficult terrain: A unit on foot moves the higher of two D6 in inches.
    Dangerous terrain: Roll a D6 for each model that enters, crosses or leaves it. A 1 is a wound, with no cover save.
    Jump units:
      for: [Jump]
      text: Use the packs either to move or to charge, not both. A charge with them may be re-rolled, and has Hammer of Wrath. They clear anything, but difficult terrain at either end is dangerous.
    Jet Packs:
      for: [Jet Pack]
      text: They may fly over obstacles, testing for dangerous terrain if they start or end in difficult ground. In place of charging they may thrust 2D6".
    Riders:
      for: [Bike, Jetbike, Cavalry]
      text: Difficult terrain never slows them, but is dangerous. A Jetbike tests only where it starts and ends. An Eldar Jetbike that did not boost may move 2D6" in place of charging.
    Beasts:
      for: [Beast]
      text: Difficult terrain does not slow them, even on a charge.
    Swooping:
      for: [Flying Monstrous Creature]
      text: It turns up to 90° and flies straight. It cannot charge or be charged, and without Skyfire only Snap Shots hit it; blasts and templates never do. If it is hit, it falls on a 1 or 2 and takes a Strength 9 hit with no armour or cover save.
    Vehicles:
      for: [Tank, Skimmer, Chariot, Fast]
      text: Up to 6" is combat speed and up to 12" is cruising. In difficult terrain a 1 Immobilises it. A Skimmer tests only where it starts and ends, and a Fast one goes 18" flat out. A squadron keeps within 4".
    Flyers:
      for: [Flyer]
      text: A zooming Flyer turns up to 90°, then goes straight, and crashes if it cannot cover 18". If it leaves the table it returns next turn. With Hover it may act as a Fast Skimmer for the turn.
    Transports:
      for: [Transport]
      text: Board from within 2" of an access point. Get out if the vehicle has moved 6" or less, ending within 6" of one; the unit may shoot, but charges only from an Open-topped or Assault Vehicle.

  Psychic powers: {}

  Shooting:
    Sequence: Pick a target in sight and range, roll to hit, roll to wound, then take saves and casualties from the nearest model. A unit may run in place of shooting, and then cannot charge.
    To hit:
      chart: shooting
      text: A second number is for a re-roll of a miss. Snap Shots need a 6. No die is re-rolled twice.
    To wound:
      chart: wounding
      text: Use the commonest Toughness in the unit. Strength of twice the Toughness is Instant Death.
    Saves: A model takes its one best save. AP equal to or below its armour save cancels that, but not a cover or invulnerable save. Most cover is 5+, ruins 4+ and fortifications 3+. Going to ground adds 1.
    Assault weapons: {for: [Assault], text: "Fire in full on the move, and the unit may charge."}
    Rapid Fire weapons: {for: [Rapid Fire], text: "Two shots within half range and one beyond it, moving or not. No charge afterwards."}
    Heavy weapons: {for: [Heavy weapon], text: Only Snap Shots if the model moved. No charge afterwards.}
    Salvo weapons: {for: [Salvo], text: "The second number at full range if the model stood still; otherwise the first, at half range. No charge afterwards."}
    Pistols: {for: [Pistol], text: "One shot, and the unit may charge. Also a close combat weapon."}
    Ordnance:
      for: [Ordnance]
      text: Penetrates on the better of two dice. A vehicle may move and fire it, and makes only Snap Shots with its other weapons. Any other model must stand still unless it is Relentless, makes no Snap Shots with it and fires nothing else. Only a Relentless one may then charge.
    Blasts: {for: [Blast], text: 'Centre the marker on a model and scatter it 2D6" less Ballistic Skill. All under it are hit. No Snap Shots.'}
    Templates: {for: [Template], text: "Cover as many of the target as you can, and no friend. All under it are hit, with no cover save. On Overwatch, D3 hits."}
    Firing from vehicles:
      for: [Vehicle]
      text: Stationary, every weapon. At combat speed, one, and Snap Shots with the rest. Cruising, only Snap Shots. A Fast vehicle fires all at combat speed and two when cruising, a Walker all, and a zooming Flyer four. A Flyer drops one bomb a turn.
    Gargantuan Creatures:
      for: [Gargantuan Creature]
      text: Instant Death takes D3 Wounds from one. Sniper and Poisoned weapons wound it only on a 6, unless their Strength does better.
    Vehicle damage:
      text: Add a D6 to Strength. Equal to the armour is a glancing hit and above it a penetrating one; each takes a Hull Point. For a penetrating hit roll below, adding 2 for AP 1, 1 for AP 2, and 1 if Open-topped.
      rows:
        - [D6, Result]
        - [1–2, "Shaken: only Snap Shots next turn."]
        - ["3", "Stunned: as Shaken, and it cannot move."]
        - ["4", A random weapon is destroyed.]
        - ["5", "Immobilised. If it already is, another Hull Point."]
        - [6+, 'Explodes: Strength 3 hits within D6".']

  Assault:
    Charging: Declare the charge, take Overwatch as Snap Shots, then roll 2D6". Through difficult terrain, roll three dice and drop the highest, and strike at Initiative 1 without assault grenades.
    Fighting: Strike in Initiative order, with models in contact or within 2" of a friend who is. Add an Attack for charging and one for two weapons. There are no cover saves.
    To hit in combat:
      chart: combat
      text: A vehicle is struck on its rear, at Weapon Skill 1 if it moved, and without a roll if it stood still or is Immobilised. A Walker has its own Weapon Skill, and is struck on its front.
    Melee weapons: {for: [Melee], text: "A model uses the Strength, AP and rules of just one of its weapons in a round."}
    Challenges: {for: [Character], text: "A character may call out an enemy character. If the enemy refuses, one of theirs, of your choice, cannot strike."}
    Result: The side that caused fewer wounds takes a Morale check, less the difference. If it fails, each side adds a D6 to its Initiative, and the loser is destroyed unless it scores higher. Winners consolidate D6".

  Morale:
    Morale checks: Roll 2D6, equal to or under the unit's best Leadership; a double 1 always passes. Test at the end of a phase in which it lost a quarter of its models, and on losing a combat.
    Falling back: The unit heads straight for its own table edge, at once and in each Movement phase, and is lost if it gets there or is boxed in. It fires only Snap Shots and cannot charge.
    Regrouping: Take a Leadership test before it moves. Below a quarter of its starting models it needs a double 1, unless an Independent Character is with it. Then it may move 3" and fire Snap Shots, but not run or charge.

rules:
  Deployment and reserves:
    Acute Senses: Re-roll the edge when outflanking.
    Combat Squads: Before deployment, a squad of ten may split into two fives.
    Drop Pod Assault: Half of the pods, rounding up, land in your first turn.
    Infiltrate: Set up last, over 18" from the enemy, or over 12" if unseen. No charge in the first turn. From reserve it may Outflank.
    Outflank: "From reserve, roll for the edge: 1–2 left, 3–4 right, 5–6 your choice."
    Scout: Before the first turn, redeploy 6" (Infantry, Artillery, Walkers and Monstrous Creatures) or 12", staying over 12" from the enemy. No charge in the first turn. From reserve it may Outflank.
  Movement:
    Assault Vehicle: Its passengers may charge after getting out, unless it has just come from reserve.
    Independent Character: Joins a unit by ending within 2" of it, and leaves by moving away.
    Move Through Cover: An extra die in difficult terrain, and no dangerous terrain tests.
    Skilled Rider: No dangerous terrain tests, and 1 better to Jink.
    Supersonic: Flat out is 18" to 36".
    Vector Dancer: A second turn of up to 90°, at the end of the move. It cannot then go flat out.
    Vector Strike: D3+1 hits at its own Strength and AP 3 on one unit that it swooped over, and on a vehicle's side. It counts as firing one weapon.
  Shooting:
    Armourbane: Two dice to penetrate.
    Barrage: May fire unseen, or within its least range. Cover is judged from the marker's centre, and vehicles are hit on the side.
    Bladestorm: A 6 to wound always wounds, at AP 2.
    Blind: A unit that is hit tests its Initiative, or has Weapon Skill and Ballistic Skill 1 until the end of its next turn.
    Crusader: Run on the better of two dice, and add D3 to Sweeping Advances.
    Fleshbane: Wounds on a 2+. No help against vehicles.
    Gauss: A 6 to penetrate is at least a glancing hit.
    Gets Hot: A 1 to hit wounds the firer, with saves allowed, or glances a vehicle on a further 1–3. For a blast, roll first; on a 1 it does not fire.
    Graviton: To wound, roll the target's armour save or better, or a 6 if it has none. A 6 Immobilises a vehicle and takes a Hull Point.
    Grav-amp: Re-roll to wound, or the roll against a vehicle.
    Haywire: Against a vehicle, 2–5 glances and 6 penetrates.
    Ignores Cover: No cover saves.
    Lance: Armour above 12 counts as 12.
    Master-crafted: Re-roll one miss a turn.
    Melta: Two dice to penetrate within half range.
    Missile Lock: A one-use weapon re-rolls misses, or scatters one die if it is a blast.
    Monster Hunter: Re-roll failed wounds on Monstrous Creatures.
    Night Vision: Ignores Night Fighting.
    One Use Only: Once a game.
    Pinning: A unit that takes an unsaved wound tests its Leadership, or goes to ground.
    Poisoned: Wounds on a 4+, or the number given, unless its Strength does better. In combat, re-roll failures if Strength is at least Toughness.
    Power of the Machine Spirit: One more weapon fires at full skill, and may pick its own target. Not after going flat out or using smoke.
    Preferred Enemy: Re-roll 1s to hit and to wound, in combat too.
    Primary Weapon: Penetrates on the better of two dice.
    Relentless: Fires as if it had stood still, and may charge afterwards.
    Rending: A 6 to wound always wounds, at AP 2. A 6 to penetrate adds D3.
    Skyfire: Full skill against Flyers, Flying Monstrous Creatures and Skimmers; Snap Shots at anything else.
    Slow and Purposeful: Fires as if it had stood still, and may charge afterwards. No running, boosting, Overwatch or Sweeping Advance.
    Sniper: Wounds on a 4+, with Rending and Pinning. A 6 to hit picks its model. Strength 3 against vehicles.
    Soul Blaze: An unsaved wound sets a unit alight. At the end of each turn it takes D3 Strength 4, AP 5 hits on a 4+, with no cover; otherwise the fire is out.
    Split Fire: After a Leadership test, one model may fire at another target.
    Strafing Run: 1 more Ballistic Skill against Infantry, Artillery, Beasts, Bikes, Cavalry, Monstrous Creatures and ground vehicles.
    Tank Hunters: May re-roll armour penetration.
    Tesla: A 6 to hit scores three hits.
    Torrent: The template may start up to 12" away.
    Twin-linked: Re-roll misses, a blast's scatter, or a template's failed wounds and penetration.
  Assault:
    Concussive: A model that takes an unsaved wound has Initiative 1 until the end of the next Assault phase.
    Counter-attack: When charged, and not already in combat, pass a Leadership test for an extra Attack.
    Fear: Enemies test their Leadership each round, or fight at Weapon Skill 1.
    Fleet: If every model has it, re-roll any run or charge dice.
    Force: Spend a Warp Charge and pass a Psychic test to give its wounds Instant Death.
    Furious Charge: 1 more Strength on the charge, unless it is disordered.
    Hammer of Wrath: On the charge, one automatic hit at Initiative 10 with its own Strength.
    Hatred: Re-roll misses in the first round.
    Hit & Run: After the fight, pass an Initiative test to leave by 3D6".
    Instant Death: An unsaved wound kills outright.
    Rage: Two extra Attacks on the charge, not one, unless it is disordered.
    Rampage: D3 more Attacks when outnumbered, but not on a disordered charge.
    Shred: Re-roll failed wounds.
    Smash: Strikes at AP 2. It may halve its Attacks for double Strength and re-rolled penetration.
    Specialist Weapon: The extra Attack for two weapons needs two of these.
    Strikedown: A model that it wounds, even if it saves, has half its Initiative and moves as if in difficult terrain until the end of its next turn. Vehicles and Monstrous Creatures are immune.
    Two-handed: No extra Attack for two weapons.
    Unwieldy: Strikes at Initiative 1, except for a Walker or Monstrous Creature.
    Zealot: Fearless, and re-rolls misses in the first round.
  Morale:
    And They Shall Know No Fear: Always regroups and then acts freely. Immune to Fear and to Sweeping Advances.
    Fearless: Passes every Morale, Pinning, Fear and Regroup test, but cannot go to ground.
    Stubborn: No penalties to Leadership on Morale and Pinning tests.
  When attacked:
    Adamantium Will: Add 1 to Deny the Witch.
    Daemon: A 5+ invulnerable save, and Fear.
    Eternal Warrior: Instant Death takes only one Wound.
    Feel No Pain: Ignore an unsaved wound on a 5+, or the number given, but not Instant Death.
    Interceptor: May fire at a unit that has just come from reserve, in place of firing that weapon next turn.
    It Will Not Die: At the end of your turn, regain a Wound or Hull Point on a 5+.
    Jink: A 5+ cover save if it moved, or 4+ after going flat out or boosting.
    Shrouded: Cover saves are 2 better, so 5+ in the open.
    Stealth: Cover saves are 1 better, so 6+ in the open.
    Swarms: Each unsaved wound from a blast or template counts twice. Difficult terrain does not slow it.

# Settled when the list is built, so not worth a line at the table.
settled: [Bulky, Very Bulky, Extremely Bulky, Psyker]

# A codex's own rule goes under the phase that its text speaks of first.
clues:
  Deployment and reserves: [deploy, reserve, deep strik, before the game, scatter onto]
  Psychic powers: [psychic, psyker, warp charge]
  Morale: [morale, regroup, falling back, fall back]
  When attacked: [save, unsaved, is charged]
  Assault: [assault phase, close combat, charge, challenge]
  Shooting: [shoot, fire, shot, to hit]
  Movement: [movement phase, move]
