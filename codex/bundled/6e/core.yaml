# The rulebook: force charts, unit types, special rules, common weapons and fortifications.
# The summaries are reminders in our own words. They do not replace the book.
system: Warhammer 40,000 6th Edition
edition: 6e
revision: 2
authors: Army Builder

force charts:
  Primary Detachment:
    HQ: 1-2
    Troops: 2-6
    Elites: 0-3
    Fast Attack: 0-3
    Heavy Support: 0-3
    Lords of War: 0-1
    No Force Org Slot: any
  Allied Detachment:
    HQ: 1
    Troops: 1-2
    Elites: 0-1
    Fast Attack: 0-1
    Heavy Support: 0-1
    No Force Org Slot: any
  Fortification:
    Fortification: 0-1

unit types:
  Infantry: Moves 6", runs D6" and charges 2D6". Difficult terrain slows it.
  Character: Can issue and accept challenges, pass wounds to a comrade with Look Out, Sir, and place its own hits on a roll of 6.
  Jump: May use its pack either to move 12" over anything or to re-roll its charge and gain Hammer of Wrath. Has Bulky and Deep Strike.
  Jet Pack: May fly over obstacles when it moves, and thrust 2D6" in the Assault phase in place of charging. Has Bulky, Deep Strike and Relentless.
  Bike: Moves 12" and may turbo-boost 12" more in place of shooting. Difficult terrain is dangerous to it but does not slow it. Has Hammer of Wrath, Jink and Relentless.
  Jetbike: A Bike that flies over models and terrain, and turbo-boosts 24".
  Eldar Jetbike: A Jetbike that turbo-boosts 36", or else may move 2D6" in the Assault phase.
  Artillery: Guns and their crew. Shots at it use the guns' Toughness, each gun needs a crewman to fire or move, and the unit cannot charge while it has a gun.
  Beast: Moves 12" and is not slowed by difficult terrain. Has Fleet and Move Through Cover.
  Cavalry: Moves 12". Difficult terrain is dangerous to it but does not slow it. Has Fleet and Hammer of Wrath.
  Monstrous Creature: Fires two weapons a turn and never goes to ground. Has Fear, Hammer of Wrath, Move Through Cover, Relentless and Smash.
  Flying Monstrous Creature: A Monstrous Creature with Vector Strike. It glides like a Jump unit, or swoops 12" to 24", when only Snap Shots hit it and a hit may bring it down.
  Gargantuan Creature: A Monstrous Creature that moves 12", fires every weapon at its own target, and stomps. Also has Fearless, Feel No Pain and Strikedown.
  Vehicle: Has armour facings and Hull Points. It moves 6" and fires one weapon at full skill, or 12" and fires only Snap Shots.
  Transport: Carries one Infantry unit and its characters, up to its capacity.
  Tank: Can drive through enemy units with Tank Shock, and ram other vehicles.
  Fast: Fires everything after moving 6" or two weapons after 12", and goes 12" flat out (18" as a Skimmer).
  Skimmer: Moves over models and terrain. Has Jink.
  Flyer: Starts in reserve. It zooms 18" to 36", fires four weapons, cannot be charged, and without Skyfire is hit only by Snap Shots. It may evade to gain Jink.
  Hover: A Flyer that may choose each turn to act as a Fast Skimmer.
  Open-topped: Adds 1 to damage rolls against it. Its passengers all fire, leave from any point, and may charge that turn.
  Heavy: Never moves more than 6", and always fires as if it had stood still.
  Walker: Moves, charges and fights like Infantry, and fires all its weapons on the move. In combat it is struck on its front armour.
  Chariot: Carries one character, who fights from it. It can charge, has Hammer of Wrath, and strikes at units that it passes over.
  Super-heavy: A huge vehicle that fires every weapon at its own target and ignores most damage results.
  Building: Is entered, held and attacked much like a Transport that cannot move.
  Fortification: Terrain that is bought with the army and set up in its own half of the table.

units:
  Aegis Defence Line:
    role: Fortification
    points: 50
    type: Fortification
    rules: Defence Line
    options: {name: Emplacement, one of: Emplacements}

  Skyshield Landing Pad:
    role: Fortification
    points: 75
    type: Fortification
    rules: Shielded or Unfurled

  Imperial Bastion:
    role: Fortification
    points: 75
    type: [Fortification, Building]
    rules: Bastion
    wargear: 4 x Heavy Bolter
    options: {name: Emplacement, one of: Emplacements}

  Fortress of Redemption:
    role: Fortification
    points: 220
    type: [Fortification, Building]
    rules: Fortress
    wargear: [Twin-linked Icarus Lascannon, Fragstorm Missiles]
    options:
      - Krakstorm Missiles +30
      - {item: Heavy Bolter +10, up to: 4}

lists:
  Emplacements: [Comms Relay +20, Icarus Lascannon +35, Quad-gun +50]

# Range, Strength, AP, Type
weapons:
  Assault Cannon: 24" 6 4 Heavy 4, Rending
  Autocannon: 48" 7 4 Heavy 2
  Autogun: 24" 3 - Rapid Fire
  Autopistol: 12" 3 - Pistol
  Battle Cannon: 72" 8 3 Ordnance 1, Large Blast
  Bolt Pistol: 12" 4 5 Pistol
  Boltgun: 24" 4 5 Rapid Fire
  Demolisher Cannon: 24" 10 2 Ordnance 1, Large Blast
  Flamer: Template 4 5 Assault 1
  Heavy Bolter: 36" 5 4 Heavy 3
  Heavy Flamer: Template 5 4 Assault 1
  Heavy Stubber: 36" 4 6 Heavy 3
  Hunter-killer Missile: Unlimited 8 3 Heavy 1, One Use Only
  Lascannon: 48" 9 2 Heavy 1
  Lasgun: 24" 3 - Rapid Fire
  Laspistol: 12" 3 - Pistol
  Meltagun: 12" 8 1 Assault 1, Melta
  Multi-melta: 24" 8 1 Heavy 1, Melta
  Plasma Cannon: 36" 7 2 Heavy 1, Blast, Gets Hot
  Plasma Gun: 24" 7 2 Rapid Fire, Gets Hot
  Plasma Pistol: 12" 7 2 Pistol, Gets Hot
  Shotgun: 12" 3 - Assault 2
  Sniper Rifle: 36" X 6 Heavy 1, Sniper
  Storm Bolter: 24" 4 5 Assault 2
  Missile Launcher:
    profile:
      frag: 48" 4 6 Heavy 1, Blast
      krak: 48" 8 3 Heavy 1
  Flakk Missiles: 48" 7 4 Heavy 1, Skyfire
  Combi-flamer:
    profile:
      boltgun: 24" 4 5 Rapid Fire
      flamer: Template 4 5 Assault 1, One Use Only
  Combi-melta:
    profile:
      boltgun: 24" 4 5 Rapid Fire
      meltagun: 12" 8 1 Assault 1, Melta, One Use Only
  Combi-plasma:
    profile:
      boltgun: 24" 4 5 Rapid Fire
      plasma gun: 24" 7 2 Rapid Fire, Gets Hot, One Use Only

  Close Combat Weapon: '- User - Melee'
  Chainsword: '- User - Melee'
  Chainfist: '- x2 2 Melee, Armourbane, Specialist Weapon, Unwieldy'
  Eviscerator: '- x2 2 Melee, Armourbane, Two-handed, Unwieldy'
  Heavy Chainsword: '- +2 5 Melee, Two-handed'
  Lightning Claw: '- User 3 Melee, Shred, Specialist Weapon'
  Power Fist: '- x2 2 Melee, Specialist Weapon, Unwieldy'
  Thunder Hammer: '- x2 2 Melee, Concussive, Specialist Weapon, Unwieldy'
  Witchblade: '- User - Melee, Armourbane, Fleshbane'
  Power Sword: '- User 3 Melee'
  Power Axe: '- +1 2 Melee, Unwieldy'
  Power Maul: '- +2 4 Melee, Concussive'
  Power Lance:
    profile:
      charging: '- +1 3 Melee'
      otherwise: '- User 4 Melee'
  Power Weapon:
    options: {name: Kind, pick: [Power Sword, Power Axe, Power Maul, Power Lance]}
  Force Sword: '- User 3 Melee, Force'
  Force Axe: '- +1 2 Melee, Force, Unwieldy'
  Force Stave: '- +2 4 Melee, Concussive, Force'
  Force Weapon:
    options: {name: Kind, pick: [Force Sword, Force Axe, Force Stave]}

  Frag Grenades:
    profile: 8" 3 - Assault 1, Blast
    text: The bearer keeps its Initiative when it charges through cover.
  Krak Grenades:
    profile: 8" 6 4 Assault 1
    text: May also make one attack in combat against a vehicle or Monstrous Creature.
  Plasma Grenades:
    profile: 8" 4 4 Assault 1, Blast
    text: The bearer keeps its Initiative when it charges through cover.
  Haywire Grenades: 8" 2 - Assault 1, Haywire
  Melta Bombs:
    profile: '- 8 1 Armourbane, Unwieldy'
    text: One attack in combat, against a vehicle or Monstrous Creature only.

  Icarus Lascannon: 96" 9 2 Heavy 1, Interceptor, Skyfire
  Twin-linked Icarus Lascannon: 96" 9 2 Heavy 1, Interceptor, Skyfire, Twin-linked
  Quad-gun: 48" 7 4 Heavy 4, Interceptor, Skyfire, Twin-linked
  Fragstorm Missiles: 18-96" 4 5 Ordnance 1, Barrage, Large Blast
  Krakstorm Missiles: 18-96" 8 3 Ordnance 1, Barrage, Large Blast

wargear:
  Comms Relay: While one of your models stands within 2" of it, you may re-roll your reserve rolls.
  Defensive Grenades: Units that charge the bearer's unit gain no bonus attack. The unit has Stealth against shots from within 8".
  Dozer Blade: The vehicle re-rolls failed Dangerous Terrain tests.
  Extra Armour: Crew Stunned results count as Crew Shaken.
  Psychic Hood: The wearer may Deny the Witch for a friendly unit within 6".
  Searchlight: At night, a unit that the vehicle shoots at loses the cover of darkness for the turn, and so does the vehicle.
  Smoke Launchers: Once a game, in place of shooting, the vehicle gains a 5+ cover save for the next enemy Shooting phase.

rules:
  Acute Senses: A unit with such a model may re-roll the table edge that it outflanks from.
  Adamantium Will: A unit with such a model adds 1 to Deny the Witch rolls.
  And They Shall Know No Fear: The unit always regroups and then acts normally, ignores Fear, and stays in the fight when a Sweeping Advance catches it.
  Armourbane: Rolls 2D6 to penetrate armour.
  Assault Vehicle: Passengers may charge in the turn that they get out, unless the vehicle came from reserve in that turn.
  Barrage: A Blast that can be fired at targets out of sight. Cover and casualties are worked out from the marker's centre, vehicles are hit on the side, and it is Pinning.
  Blast: Place the 3" marker and scatter it 2D6" less Ballistic Skill. Every model under it is hit. It cannot fire Snap Shots.
  Blind: A unit that is hit takes an Initiative test. If it fails, it has Weapon Skill and Ballistic Skill 1 until the end of its next turn.
  Brotherhood of Psykers: The unit acts as one psyker of Mastery Level 1, using the Leadership of its character if it has one.
  Bulky: Takes two seats in a Transport.
  Concussive: A model that it wounds fights at Initiative 1 until the end of the next Assault phase.
  Counter-attack: When charged, and not already in combat, the unit takes a Leadership test. If it passes, models with this rule gain 1 Attack for the phase.
  Crusader: A unit with such a model runs on the better of two dice and adds D3 to Sweeping Advances.
  Daemon: Has a 5+ invulnerable save and Fear.
  Deep Strike: If all its models have this rule, the unit may arrive from reserve anywhere on the table, scattering 2D6". It cannot move further or charge in that turn.
  Eternal Warrior: Instant Death takes only one Wound from this model.
  Fear: An enemy unit in contact takes a Leadership test before each round of combat, and has Weapon Skill 1 for the round if it fails.
  Fearless: A unit with such a model passes every Morale, Pinning, Fear and Regroup test. It cannot go to ground or choose to flee.
  Feel No Pain: Ignores an unsaved wound on a 5+, or on the number given, unless the wound causes Instant Death.
  Fleet: If all its models have this rule, the unit may re-roll any of its run and charge dice.
  Fleshbane: Wounds on a 2+.
  Force: After wounding, the psyker may spend a Warp Charge and pass a Psychic test to give those wounds Instant Death.
  Furious Charge: Gains 1 Strength in the turn that it charges, unless the charge was disordered.
  Gets Hot: Each 1 rolled to hit wounds the firer, who may take a save. A vehicle loses a Hull Point on a further roll of 1 to 3.
  Hammer of Wrath: On charging into contact, makes one automatic hit at Initiative 10 with its own Strength and no AP.
  Hatred: Re-rolls misses against the hated enemy in the first round of each combat.
  Haywire: Against a vehicle, roll a D6 in place of penetration. 2 to 5 is a glancing hit and 6 a penetrating one.
  Hit & Run: A unit with such a model may leave a combat at the end of the Assault phase by passing an Initiative test, and moves 3D6".
  Ignores Cover: Allows no cover saves.
  Independent Character: May join and leave friendly units, other than vehicles and units that are always one model. Passes Look Out, Sir on a 2+.
  Infiltrate: Deploys after both armies, more than 18" from the enemy or more than 12" if unseen, and cannot charge in the first turn. From reserve it may Outflank.
  Instant Death: An unsaved wound removes the model, whatever Wounds it has left.
  Interceptor: May fire at a unit that has just come from reserve, at the end of the enemy's Movement phase, and then not in its own next turn. With Skyfire it also hits ground targets normally.
  It Will Not Die: At the end of each of your turns, regains one lost Wound or Hull Point on a 5+.
  Jink: Has a 5+ cover save after moving, or 4+ after going flat out or turbo-boosting.
  Lance: Treats armour above 12 as 12.
  Large Blast: A Blast that uses the 5" marker.
  Master-crafted: Re-rolls one miss each turn.
  Melta: Rolls an extra D6 to penetrate armour within half its range.
  Missile Lock: A one-use weapon re-rolls misses, or scatters only D6" if it is a Blast.
  Monster Hunter: A unit with such a model re-rolls failed wounds against Monstrous Creatures.
  Move Through Cover: A unit with such a model rolls an extra die for difficult terrain. The model itself passes Dangerous Terrain tests.
  Night Vision: A unit with such a model ignores Night Fighting.
  One Use Only: Can be used once in a game.
  Outflank: A unit with such a model may come from reserve along a side edge, which a die picks.
  Pinning: A unit that it wounds takes a Leadership test, and goes to ground if it fails.
  Poisoned: Wounds on a 4+, or on the number given. In combat it re-rolls failed wounds if its Strength is at least the target's Toughness.
  Power of the Machine Spirit: The vehicle fires one more weapon at full skill than it normally could, and may aim that one at another target.
  Preferred Enemy: A unit with such a model re-rolls 1s to hit and to wound against that enemy, in shooting and in combat.
  Psychic Pilot: The vehicle is a psyker of Mastery Level 1 with Leadership 10. Perils of the Warp is a glancing hit to it.
  Psyker: Has psychic powers, and as many Warp Charges each turn as its Mastery Level.
  Rage: Gains 2 Attacks for charging, not 1, unless the charge was disordered.
  Rampage: Gains D3 Attacks in a combat in which its side has fewer models, but not on a disordered charge.
  Relentless: Fires Heavy, Salvo and Ordnance weapons as if it had stood still, and may charge after firing those or Rapid Fire weapons.
  Rending: A 6 to wound always wounds and has AP 2. A 6 to penetrate armour adds D3.
  Scout: After deployment the unit may redeploy 6" (12" unless it is Infantry, Artillery, a Walker or a Monstrous Creature), and then cannot charge in the first turn. From reserve it may Outflank.
  Shred: Re-rolls failed wounds.
  Shrouded: A unit with such a model improves its cover save by 2, to 5+ in the open.
  Skilled Rider: A unit with such a model passes Dangerous Terrain tests and improves its Jink save by 1.
  Skyfire: Fires at full skill at Flyers, Flying Monstrous Creatures and Skimmers, and only Snap Shots at anything else, unless it also has Interceptor.
  Slow and Purposeful: A unit with such a model cannot run, turbo-boost, make a Sweeping Advance or fire Overwatch, but shoots and charges as if Relentless.
  Smash: Its blows have AP 2. It may halve its Attacks to double its Strength and re-roll armour penetration.
  Sniper: Wounds on a 4+, is Pinning and Rending, and places its own hit on a 6. It has Strength 3 against vehicles.
  Soul Blaze: A unit that it wounds is set alight. At the end of each turn, on a 4+ the unit takes D3 hits of Strength 4 and AP 5; otherwise the fire goes out.
  Specialist Weapon: Gives the bonus attack for two weapons only alongside another Specialist Weapon.
  Split Fire: After a Leadership test, one model in the unit may shoot at a target of its own.
  Stealth: A unit with such a model improves its cover save by 1, to 6+ in the open.
  Strafing Run: Gains 1 Ballistic Skill against Infantry, Artillery, Beasts, Bikes, Cavalry, Monstrous Creatures and ground vehicles. All its shots are Pinning.
  Strikedown: A model that it wounds, even if the wound is saved, has its Initiative halved and moves as if in difficult terrain until the end of its next turn. Vehicles and Monstrous Creatures are immune.
  Stubborn: A unit with such a model ignores Leadership penalties on Morale and Pinning tests.
  Supersonic: Goes between 18" and 36" when it moves flat out.
  Swarms: Takes double wounds from Blast and Template weapons. Difficult terrain does not slow it.
  Tank Hunters: A unit with such a model may re-roll armour penetration.
  Template: Hits every model under the teardrop marker and allows no cover saves. On Overwatch it makes D3 hits.
  Torrent: A Template whose narrow end may be placed up to 12" from the weapon.
  Twin-linked: Re-rolls misses. A Blast re-rolls its scatter, and a Template its failed wounds and penetration.
  Two-handed: Never gives the bonus attack for two weapons.
  Unwieldy: Strikes at Initiative 1, unless a Monstrous Creature or Walker wields it.
  Vector Dancer: May make a second turn of up to 90° at the end of a zooming move, and cannot then go flat out.
  Vector Strike: After swooping over an enemy unit, may hit it D3+1 times with its own Strength and AP 3. This counts as firing a weapon.
  Very Bulky: Takes three seats in a Transport.
  Extremely Bulky: Takes five seats in a Transport.
  Zealot: A unit with such a model has Fearless and Hatred.

  Bastion: A medium building with armour 14, battlements and room for 20 models.
  Defence Line: Four long and four short sections in one chain. They give a 4+ cover save, improved by 2 for going to ground.
  Fortress: A tower for 20 models, two bunkers and a walkway, each a building with armour 14 and battlements.
  Shielded or Unfurled: Shielded, the pad gives models on it a 4+ invulnerable save against shooting. Unfurled, units that Deep Strike onto it do not scatter.
