# For a weapon that a book names and gives no profile: its 6th edition one, as our own format writes
# it. The facts and the odds draw on these, and "Twin-linked" may go before any name. Model-labelled;
# a test holds them to the bundled books.

weapons:
  Assault Cannon: 24" 6 4 Heavy 4, Rending
  Autocannon: 48" 7 4 Heavy 2
  Bolt Pistol: 12" 4 5 Pistol
  Boltgun: 24" 4 5 Rapid Fire
  Demolisher Cannon: 24" 10 2 Ordnance 1, Large Blast
  Flamer: Template 4 5 Assault 1
  Heavy Bolter: 36" 5 4 Heavy 3
  Heavy Flamer: Template 5 4 Assault 1
  Hunter-killer Missile: Unlimited 8 3 Heavy 1, One Use Only
  Lascannon: 48" 9 2 Heavy 1
  Meltagun: 12" 8 1 Assault 1, Melta
  Multi-melta: 24" 8 1 Heavy 1, Melta
  Plasma Cannon: 36" 7 2 Heavy 1, Blast, Gets Hot
  Plasma Gun: 24" 7 2 Rapid Fire, Gets Hot
  Plasma Pistol: 12" 7 2 Pistol, Gets Hot
  Sniper Rifle: 36" X 6 Heavy 1, Sniper
  Storm Bolter: 24" 4 5 Assault 2
  Missile Launcher: {frag: '48" 4 6 Heavy 1, Blast', krak: 48" 8 3 Heavy 1}
  Combi-flamer: {boltgun: &bolt 24" 4 5 Rapid Fire, flamer: 'Template 4 5 Assault 1, One Use Only'}
  Combi-melta: {boltgun: *bolt, meltagun: '12" 8 1 Assault 1, Melta, One Use Only'}
  Combi-plasma: {boltgun: *bolt, plasma gun: '24" 7 2 Rapid Fire, Gets Hot, One Use Only'}
  EMP Grenades: 8" 2 - Assault 1, Haywire
  Frag Grenades: 8" 3 - Assault 1, Blast
  Krak Grenades: 8" 6 4 Assault 1
  Melta Bombs: '- 8 1 Armourbane, Unwieldy'

  Chainsword: '- User - Melee'
  Combat Blade: '- User - Melee'
  Close Combat Weapon: '- User - Melee'
  Chainfist: '- x2 2 Melee, Armourbane, Specialist Weapon, Unwieldy'
  Lightning Claw: '- User 3 Melee, Shred, Specialist Weapon'
  Power Fist: '- x2 2 Melee, Specialist Weapon, Unwieldy'
  Power Sword: '- User 3 Melee'
  Power Weapon: {sword: '- User 3 Melee'}
  Force Sword: '- User 3 Melee, Force'
  Force Weapon: {sword: '- User 3 Melee, Force'}
  Thunder Hammer: '- x2 2 Melee, Concussive, Specialist Weapon, Unwieldy'

  # Of the Chapters
  Astartes Grenade Launcher: {frag: '24" 3 6 Rapid Fire, Blast', krak: 24" 6 4 Rapid Fire}
  Crozius Arcanum: '- +2 4 Melee, Concussive'
  Cyclone Missile Launcher: &paired {frag: '48" 4 6 Heavy 2, Blast', krak: 48" 8 3 Heavy 2}
  Typhoon Missile Launcher: *paired
  Deathwind Missile Launcher: 12" 5 - Heavy 1, Large Blast
  Flamestorm Cannon: Template 6 3 Heavy 1
  Relic Blade: '- +2 3 Melee, Two-handed'
  Teeth of Terra: '- +2 3 Melee, Rampage, Specialist Weapon, Strikedown'
  The Burning Blade: '- +3 2 Melee, Blind, Incandescent'
  The Primarch's Wrath: 24" 4 4 Salvo 3/5, Master-crafted, Shred
  Hurricane Bolter: 24" 4 5 Rapid Fire, Twin-linked
  Servo-arm: '- x2 1 Melee, Specialist Weapon, Unwieldy'
  Space Marine Shotgun: 12" 4 - Assault 2
  Special Issue Ammunition:
    dragonfire: 24" 4 5 Rapid Fire, Ignores Cover
    hellfire: 24" 1 5 Rapid Fire, Poisoned (2+)
    kraken: 30" 4 4 Rapid Fire
    vengeance: 18" 4 3 Rapid Fire, Gets Hot
  Whirlwind Multiple Missile Launcher:
    vengeance: 12-48" 5 4 Ordnance 1, Barrage, Large Blast
    castellan: 12-48" 4 5 Ordnance 1, Barrage, Ignores Cover, Large Blast

  # Of other armies
  Autogun: 24" 3 - Rapid Fire
  Autopistol: 12" 3 - Pistol
  Baleflamer: Template 6 3 Assault 1, Soul Blaze, Torrent
  Battle Cannon: 72" 8 3 Ordnance 1, Large Blast
  Bright Lance: 36" 8 2 Heavy 1, Lance
  Combi-bolter: 24" 4 5 Rapid Fire, Twin-linked
  Ectoplasma Cannon: 24" 8 2 Heavy 1, Blast, Gets Hot
  Grav-cannon: 24" * 2 Salvo 3/5, Concussive, Graviton
  Hades Autocannon: 36" 8 4 Heavy 4, Pinning
  Havoc Launcher: 48" 5 5 Heavy 1, Blast, Twin-linked
  Heavy Stubber: 36" 4 6 Heavy 3
  Icarus Stormcannon Array: 48" 7 4 Heavy 4, Skyfire, Twin-linked
  Lasgun: 24" 3 - Rapid Fire
  Laspistol: 12" 3 - Pistol
  Orbital Bombardment: Unlimited 10 1 Ordnance 1, Barrage, Large Blast, One Use Only
  Plasma Cutter: 12" 7 2 Assault 1, Gets Hot, Twin-linked
  Plasma Grenades: 8" 4 4 Assault 1, Blast
  Power Axe: '- +1 2 Melee, Unwieldy'
  Power Maul: '- +2 4 Melee, Concussive'
  Pulse Bomb Generator: '- 5 5 Bomb 1, Large Blast'
  Pulse Laser: 48" 8 2 Heavy 2
  Reaper Autocannon: 36" 7 4 Heavy 2, Twin-linked
  Scatter Laser: 36" 6 6 Heavy 4, Laser Lock
  Seismic Hammer: '- x2 1 Melee, Concussive, Specialist Weapon, Unwieldy'
  Shuriken Cannon: 24" 6 5 Assault 3, Bladestorm
  Shuriken Catapult: 12" 4 5 Assault 2, Bladestorm
  Siege Drill: '- 9 2 Melee, Armourbane, Specialist Weapon'
  Skyspear Missile Launcher: 60" 7 2 Heavy 1, Armourbane, Savant Lock, Skyfire
  Starcannon: 36" 6 2 Heavy 2
  Stormstrike Missile: 72" 8 2 Heavy 1, Concussive, One Use Only

  # Of the Chaos Space Marines, from the 7th edition file of the same codex
  Axe of Blind Fury: '- +2 2 Melee, Blinded, Daemon Weapon'
  Blastmaster:
    single frequency: 48" 8 3 Heavy 1, Blast, Ignores Cover, Pinning
    varied frequency: 36" 5 4 Assault 2, Ignores Cover, Pinning
  Burning Brand of Skalanthrax: Template 4 3 Assault 1, Soul Blaze, Torrent
  Chainaxe: '- User 4 Melee'
  Doom Siren: Template 5 3 Assault 1
  Inferno Bolt Pistol: 12" 4 3 Pistol
  Inferno Bolter: 24" 4 3 Rapid Fire
  Plague Knife: '- User - Melee, Poisoned (4+)'
  Rod of Torment: '- User - Melee, Instant Death'
  Sonic Blaster: 24" 4 5 Salvo 2/3, Ignores Cover
  The Black Mace: '- User 4 Melee, Cursed, Daemon Weapon, Fleshbane'
  The Murder Sword: '- User 3 Melee, Murder'
  Xyclos Needler: 18" 1 6 Assault 3, Poisoned (2+)

  # Of the 2011 Grey Knights, recalled
  Nemesis Daemon Hammer: '- x2 2 Melee, Concussive, Daemonbane, Force, Specialist Weapon, Unwieldy'
  Nemesis Doomfist: '- x2 2 Melee, Daemonbane, Force'
  Nemesis Force Falchions: &nemesis '- User 3 Melee, Daemonbane, Force'
  Nemesis Force Halberd: '- User 3 Melee, Daemonbane, Force, +2 Initiative'
  Nemesis Force Sword: *nemesis
  Nemesis Warding Stave: *nemesis

  # Of the Blood Angels. The guns are those of the 2014 codex's file, and the rest is recalled
  Angelus Boltgun: 12" 4 4 Assault 2
  Frag Cannon: Template 6 - Assault 2, Rending
  Hand Flamer: Template 3 6 Pistol
  Infernus Pistol: 6" 8 1 Pistol, Melta
  Blood Song: {boltgun: *bolt, meltagun: '12" 8 1 Assault 1, Melta, One Use Only'}
  Bloodstrike Missile: 72" 8 1 Heavy 1, One Use Only
  Magna-grapple: 12" 8 2 Heavy 1
  Blood Fist: '- x2 2 Melee'
  Blood Talon: '- User 2 Melee, Shred'
  Blood Reaver: '- 8 - Melee, Rending, Two-handed'
  Glaive Encarmine: {sword: '- User 3 Melee, Master-crafted, Two-handed'}
  Heaven's Teeth: '- 5 - Melee, Rending'
  The Axe Mortalis: '- +1 2 Melee, Master-crafted, Unwieldy'
  The Executioner's Axe: '- 6 2 Melee, Two-handed, Unwieldy'

# The 2010 Blood Angels' wargear and psychic powers, recalled and in our own words
wargear:
  Blood Chalice: Friendly units within 6" have Feel No Pain and Furious Charge.
  Ceramite Plating: Melta weapons roll no extra D6 against it.
  Death Masks: An enemy unit that the wearers charge takes a Leadership test, and has Weapon Skill 1 for that phase if it fails.
  Blood Boil: Witchfire, 12". One model in the target unit takes a wound that ignores armour and cover. You pick it if the Psychic test was 5 or less.
  Fear of the Darkness: Witchfire, 24". The target takes a Morale check at -2.
  Might of Heroes: In the Assault phase, the Librarian or a model in his combat gains D3 Attacks.
  Shackle Soul: Witchfire, 12". Until the end of its next turn, the target must pass a Leadership test to move, run, shoot or charge.
  Shield of Sanguinius: In the enemy's Shooting phase, the Librarian and each unit within 6" have a 5+ cover save.
  Blood Lance: Witchfire. Each enemy unit under a line of 4D6" takes one hit of Strength 8 and AP 1, with Lance.
  The Sanguine Sword: For one Assault phase, the Librarian strikes at Strength 10.
  Unleash Rage: For one Assault phase, the Librarian and his unit have Preferred Enemy.
  Wings of Sanguinius: For one turn, the Librarian moves as if he had a jump pack.

also:
  Bolter: Boltgun
  Swap Lightning Claws for TH/SS: Thunder Hammer
  CCW: Close Combat Weapon
  Nemesis Force Daemonhammer: Nemesis Daemon Hammer
  Shotgun: Space Marine Shotgun
  Hurricane Bolter Sponsons: Hurricane Bolter
  Blood Fist with built-in Meltagun: Blood Fist
  Blood Talon with built-in Meltagun: Blood Talon
  Replace Storm Bolter with Heavy Flamer: Heavy Flamer
