# What the odds know of weapons where a book is silent. Model-labelled, from the other books' data
# and from recall. A pattern is a regular expression, and case does not count.

# Several guns that fire as one, where the profile is of a single gun.
banks:
  hurricane bolter: 3
  flayer array: 5
# One weapon, though its name or its group's suggests a pair.
single mounts: skyhammer|automated
# Rules that a weapon has by its name.
named rules:
  Twin-linked: twin.?lin|\btl\b|^twin (?!.*claw)|hurricane bolter|gun drone
  Master-crafted: master.?crafted
  Grav-amp: grav.?amp
other names:
  Bolter: Boltgun
  CCW: Close Combat Weapon
  Dreadnaught Power Fist: Power Fist
  Heavy Bolter Sponsons: Heavy Bolter
  Hurricane Bolter Sponsons: Hurricane Bolter
  Lascannon Sponsons: Lascannon
  Power Weapon: Power Sword

# Wargear that changes no roll of an attack, and the data's markers. All else is named if uncounted.
beside the point:
  - ^(no |\(?none|unarmed|on foot|keep |retain |permits |show )|warlord$|sergeant
  - ^(hq|troops|elites?|fast attack|heavy support|lords? of war)$
  - ^(power|flak|carapace) armou?r|(jump|jet) ?pack|mastery|psyker|^level \d|psychic hood
  - search ?light|smoke|dozer|extra armo|assault launcher|access point|homer|beacon|comms|vox

# For a weapon that a book names and gives no profile: Range, Strength, AP and Type.
profiles:
  Assault Cannon: 24" 6 4 Heavy 4, Rending
  Autocannon: 48" 7 4 Heavy 2
  Autogun: 24" 3 - Rapid Fire
  Autopistol: 12" 3 - Pistol
  Baleflamer: Template 6 3 Assault 1, Soul Blaze, Torrent
  Battle Cannon: 72" 8 3 Ordnance 1, Large Blast
  Bolt Pistol: 12" 4 5 Pistol
  Boltgun: 24" 4 5 Rapid Fire
  Bright Lance: 36" 8 2 Heavy 1, Lance
  Chainfist: '- x2 2 Melee, Armourbane, Specialist Weapon, Unwieldy'
  Chainsword: '- User - Melee'
  Close Combat Weapon: '- User - Melee'
  Combi-bolter: 24" 4 5 Rapid Fire, Twin-linked
  Combi-flamer (boltgun): 24" 4 5 Rapid Fire
  Combi-flamer (flamer): Template 4 5 Assault 1, One Use Only
  Combi-melta (boltgun): 24" 4 5 Rapid Fire
  Combi-melta (meltagun): 12" 8 1 Assault 1, Melta, One Use Only
  Combi-plasma (boltgun): 24" 4 5 Rapid Fire
  Combi-plasma (plasma gun): 24" 7 2 Rapid Fire, Gets Hot, One Use Only
  Crozius Arcanum: '- +2 4 Melee, Concussive'
  Demolisher Cannon: 24" 10 2 Ordnance 1, Large Blast
  Ectoplasma Cannon: 24" 8 2 Heavy 1, Blast, Gets Hot
  Flamer: Template 4 5 Assault 1
  Flamestorm Cannon: Template 6 3 Heavy 1
  Frag Grenades: 8" 3 - Assault 1, Blast
  Grav-cannon: 24" * 2 Salvo 3/5, Concussive, Graviton
  Hades Autocannon: 36" 8 4 Heavy 4, Pinning
  Havoc Launcher: 48" 5 5 Heavy 1, Blast, Twin-linked
  Heavy Bolter: 36" 5 4 Heavy 3
  Heavy Flamer: Template 5 4 Assault 1
  Heavy Stubber: 36" 4 6 Heavy 3
  Hunter-killer Missile: Unlimited 8 3 Heavy 1, One Use Only
  Hurricane Bolter: 24" 4 5 Rapid Fire, Twin-linked
  Icarus Stormcannon Array: 48" 7 4 Heavy 4, Skyfire, Twin-linked
  Krak Grenades: 8" 6 4 Assault 1
  Lascannon: 48" 9 2 Heavy 1
  Lasgun: 24" 3 - Rapid Fire
  Laspistol: 12" 3 - Pistol
  Lightning Claw: '- User 3 Melee, Shred, Specialist Weapon'
  Melta Bombs: '- 8 1 Armourbane, Unwieldy'
  Meltagun: 12" 8 1 Assault 1, Melta
  Missile Launcher (frag): 48" 4 6 Heavy 1, Blast
  Missile Launcher (krak): 48" 8 3 Heavy 1
  Multi-melta: 24" 8 1 Heavy 1, Melta
  Orbital Bombardment: Unlimited 10 1 Ordnance 1, Barrage, Large Blast, One Use Only
  Plasma Cannon: 36" 7 2 Heavy 1, Blast, Gets Hot
  Plasma Cutter: 12" 7 2 Assault 1, Gets Hot, Twin-linked
  Plasma Grenades: 8" 4 4 Assault 1, Blast
  Plasma Gun: 24" 7 2 Rapid Fire, Gets Hot
  Plasma Pistol: 12" 7 2 Pistol, Gets Hot
  Power Axe: '- +1 2 Melee, Unwieldy'
  Power Fist: '- x2 2 Melee, Specialist Weapon, Unwieldy'
  Power Maul: '- +2 4 Melee, Concussive'
  Power Sword: '- User 3 Melee'
  Pulse Bomb Generator: '- 5 5 Bomb 1, Large Blast'
  Pulse Laser: 48" 8 2 Heavy 2
  Reaper Autocannon: 36" 7 4 Heavy 2, Twin-linked
  Scatter Laser: 36" 6 6 Heavy 4, Laser Lock
  Seismic Hammer: '- x2 1 Melee, Concussive, Specialist Weapon, Unwieldy'
  Servo-arm: '- x2 1 Melee, Specialist Weapon, Unwieldy'
  Shuriken Cannon: 24" 6 5 Assault 3, Bladestorm
  Shuriken Catapult: 12" 4 5 Assault 2, Bladestorm
  Siege Drill: '- 9 2 Melee, Armourbane, Specialist Weapon'
  Skyspear Missile Launcher: 60" 7 2 Heavy 1, Armourbane, Savant Lock, Skyfire
  Sniper Rifle: 36" X 6 Heavy 1, Sniper
  Starcannon: 36" 6 2 Heavy 2
  Storm Bolter: 24" 4 5 Assault 2
  Stormstrike Missile: 72" 8 2 Heavy 1, Concussive, One Use Only
  Thunder Hammer: '- x2 2 Melee, Concussive, Specialist Weapon, Unwieldy'
  Typhoon Missile Launcher (frag): 48" 4 6 Heavy 2, Blast
  Typhoon Missile Launcher (krak): 48" 8 3 Heavy 2
  Whirlwind Multiple Missile Launcher (castellan): 12-48" 4 5 Ordnance 1, Barrage, Ignores Cover, Large Blast
  Whirlwind Multiple Missile Launcher (vengeance): 12-48" 5 4 Ordnance 1, Barrage, Large Blast

# What a model comes with, which community data often leaves out. Every entry that fits applies.
#   `of` is a pattern for "army/unit/model".
#   `has` are weapons that it is given until it has so many. Any of those after a | takes the place of one.
#   `hands` are weapons that it may have swapped for anything. It is given one while it has fewer
#     than these, and none of that sort: a gun, a pistol or a blade.
standard issue:
  - of: /(chaos )?land raider$
    has: [2 x Twin-linked Lascannon, Twin-linked Heavy Bolter]
  - of: /land raider crusader$
    has: [2 x Hurricane Bolter, Twin-linked Assault Cannon]
  - of: /land raider redeemer$
    has: [2 x Flamestorm Cannon, Twin-linked Assault Cannon]
  - of: /(chaos )?vindicator$
    has: [Demolisher Cannon | Demolisher]
  - {of: ^(space marines|dark angels|blood angels|space wolves|grey knights)/.*/rhino$, has: [Storm Bolter]}
  - {of: ^(space marines|dark angels)/.*/vindicator$, edition: 6e, has: [Storm Bolter]}
  - {of: /sororitas rhino$, has: [Storm Bolter]}
  - {of: /repressor$, has: [Heavy Flamer, Storm Bolter]}
  - {of: /aquila lander$, has: [Heavy Bolter | Multi-laser | Autocannon]}
  - {of: ^dark eldar/.*/venom$, has: [Splinter Cannon]}
  - {of: ^blood angels/.*/dreadnought$, has: [Multi-melta | Cannon | Heavy Bolter | Missile | Heavy Flamer]}
  - {of: ^(?!dark angels).*/(inquisitorial )?land raider prometheus$, has: [4 x Twin-linked Heavy Bolter]}
  - {of: /damocles command rhino$, has: [Orbital Bombardment]}
  - {of: /chaos rhino$, has: [Combi-bolter]}
  - {of: /drop pod$, has: [Storm Bolter | Deathwind]}
  - {of: /whirlwind$, has: [Whirlwind Multiple Missile Launcher | Launcher | Missile | Vengeance]}
  - {of: ^space marines/.*/hunter$, has: [Skyspear Missile Launcher]}
  - {of: ^space marines/.*/stalker$, has: [Icarus Stormcannon Array]}
  - {of: ^space marines/.*/stormraven gunship$, has: [4 x Stormstrike Missile]}
  - of: /defiler$
    has:
      - Battle Cannon
      - Reaper Autocannon | Heavy Bolter | Lascannon
      - Twin-linked Heavy Flamer | Havoc | Scourge
      - 2 x Power Fist
  - of: /helbrute$
    edition: 6e
    has:
      - Power Fist | Missile | Hammer | Scourge
      - Multi-melta | Autocannon | Heavy Bolter | Lascannon | Plasma
  - {of: /(doom scythe|night scythe|night shroud( bomber)?)$, has: [Twin-linked Tesla Destructor]}
  - {of: /crimson hunter$, has: [2 x Bright Lance | Starcannon]}
  - {of: /avenger strike fighter$, has: [2 x Lascannon]}
  - {of: /hell blade$, has: [2 x Reaper Autocannon | Lascannon]}
  - {of: ^grey knights/.*/stormraven gunship$, edition: 6e, has: [4 x Mindstrike Missile]}
  - {of: /knight paladin$, has: [2 x Heavy Stubber | Meltagun]}

  - of: ^(space marines|blood angels|dark angels|chaos space marines)/.*/(chaos )?(space |tactical |devastator |assault )?marines?$
    edition: 6e
    has: &grenades [Frag Grenades, Krak Grenades]
  - of: ^space marines/(tactical|devastator|assault|scout|scout bike|bike|attack bike|sternguard veteran|vanguard veteran) squad(ron)?/
    edition: 6e
    has: *grenades
  - {of: ^space marines/.*/(chapter master|captain|librarian|chaplain|techmarine)$, edition: 6e, has: *grenades}
  - of: ^[^/]*/assault squad/.*marines?$
    hands: [Bolt Pistol, Chainsword]
  - of: ^[^/]*/(?!assault squad).*/(space |tactical |devastator |chaos |chaos space )marines?$
    hands: &bolters [Boltgun, Bolt Pistol]
  - of: /sternguard.*veterans?$|/scout squad/scouts?$
    hands: *bolters
  - of: /terminator squad/terminator(s| sergeant)?$
    hands: [Storm Bolter, Power Fist]
  - of: /terminator assault squad/terminator(s| sergeant)?$
    hands: [Lightning Claw, Lightning Claw]
  - of: ^(?!ork).*/(space marine |scout |chaos )?biker( sergeant)?$|/attack bike( w/.*)?$
    has: [Twin-linked Boltgun | Combi | Grenade Launcher]
  - of: /centurion assault squad/centurion
    has: [2 x Siege Drill, Twin-linked Flamer | Meltagun]
  - of: /centurion devastator squad/centurion
    has: [Hurricane Bolter | Missile Launcher, Twin-linked Heavy Bolter | Lascannon | Grav]
  - of: ^space marines/.*/(chapter master|captain)$
    edition: 6e
    hands: [Bolt Pistol, Chainsword]
  - {of: ^space marines/.*/(chapter master|marneus calgar.*|pedro kantor.*)$, edition: 6e, has: [Orbital Bombardment]}
  - {of: ^space marines/.*/librarian$, edition: 6e, hands: [Bolt Pistol, Chainsword]}
  - {of: ^space marines/.*/chaplain$, edition: 6e, hands: [Crozius Arcanum, Bolt Pistol]}
  - of: ^space marines/.*/master of the forge$
    edition: 6e
    has: [2 x Servo-arm | Conversion, Plasma Cutter | Conversion, Flamer | Conversion]
  - {of: /striking scorpion$, has: [Plasma Grenades]}
  - {of: /howling banshee$, hands: [Shuriken Pistol, Power Sword]}
  - {of: '/(guardsm[ae]n|conscripts?)$', hands: [Lasgun]}
