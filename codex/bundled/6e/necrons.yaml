# The 2011 codex as played in 6th edition, without Forge World.
# The summaries are reminders in our own words.
codex: Necrons
system: Warhammer 40,000 6th Edition
edition: 6e
revision: 2
authors: Army Builder

# Stat lines: WS BS S T W I A LD Save
# Vehicles:   BS Front Side Rear HP
# Walkers:    WS BS S Front Side Rear I A HP

units:
  # ---------------------------------------------------------------------------------------- HQ

  Necron Overlord:
    role: HQ
    points: 90
    type: [Infantry, Character]
    stats: 4 4 5 5 3 2 3 10 3+
    keywords: Overlord
    rules: [Ever-living, Independent Character, Reanimation Protocols]
    options:
      - {replace: Staff of Light, with: Lords' Weapons}
      - Phaeron +20
      - {name: Wargear, take: [Phylactery +15, Tachyon Arrow +30, Lords' Wargear]}
    transports: Catacomb Command Barge

  Destroyer Lord:
    role: HQ
    points: 125
    type: [Jump, Infantry, Character]
    stats: 4 4 5 6 3 2 3 10 3+
    rules: [Ever-living, Independent Character, Preferred Enemy, Reanimation Protocols]
    options:
      - {replace: Warscythe, with: [Staff of Light, Gauntlet of Fire, Voidblade +5]}
      - name: Wargear
        take:
          - Sempiternal Weave +15
          - Mindshackle Scarabs +20
          - Resurrection Orb +30
          - Tachyon Arrow +30

  Imotekh the Stormlord:
    role: HQ
    unique: true
    points: 225
    type: [Infantry, Character]
    stats: 4 4 5 5 3 2 3 10 2+
    keywords: Overlord
    rules:
      - Ever-living
      - Humiliating Defeat
      - Hyperlogical Strategy
      - Independent Character
      - Lord of the Storm
      - Reanimation Protocols
    wargear:
      - Staff of the Destroyer
      - Gauntlet of Fire
      - Bloodswarm Nanoscarabs
      - Phaeron
      - Phase Shifter
      - Phylactery
      - Sempiternal Weave
    transports: Catacomb Command Barge

  Nemesor Zahndrekh:
    role: HQ
    unique: true
    points: 185
    type: [Infantry, Character]
    stats: 4 4 5 5 3 2 3 10 2+
    keywords: Overlord
    rules:
      - Adaptive Tactics
      - Counter Tactics
      - Ever-living
      - Independent Character
      - Phased Reinforcements
      - Reanimation Protocols
    wargear: [Staff of Light, Phase Shifter, Resurrection Orb, Sempiternal Weave]
    transports: Catacomb Command Barge

  Vargard Obyron:
    role: HQ
    other roles: {role: No Force Org Slot, needs: Nemesor Zahndrekh, instead: true}
    unique: true
    points: 160
    type: [Infantry, Character]
    stats: 6 4 5 5 3 2 3 10 2+
    rules:
      - Cleaving Counterblow
      - Ever-living
      - Independent Character
      - Reanimation Protocols
      - The Vargard's Duty
    wargear: [Warscythe, Ghostwalk Mantle, Sempiternal Weave]

  Illuminor Szeras:
    role: HQ
    unique: true
    points: 100
    type: [Infantry, Character]
    stats: 4 4 4 4 2 2 4 10 3+
    rules: [Ever-living, Independent Character, Mechanical Augmentation, Reanimation Protocols]
    wargear: [Eldritch Lance, Gaze of Flame]

  Orikan the Diviner:
    role: HQ
    unique: true
    points: 165
    type: [Infantry, Character]
    stats: 4 4 4 4 2 2 2 10 4+
    rules:
      - Ever-living
      - Independent Character
      - Lord of Time
      - Reanimation Protocols
      - Temporal Snares
      - The Stars Are Right
    wargear: [Staff of Tomorrow, Transdimensional Beamer, Phase Shifter]

  Anrakyr the Traveller:
    role: HQ
    unique: true
    points: 165
    type: [Infantry, Character]
    stats: 4 4 5 5 3 2 3 10 3+
    keywords: Overlord
    rules:
      - Counter-attack
      - Ever-living
      - Furious Charge
      - Independent Character
      - Mind in the Machine
      - Reanimation Protocols
    wargear: [Warscythe, Tachyon Arrow]
    transports: Catacomb Command Barge

  Trazyn the Infinite:
    role: HQ
    unique: true
    points: 175
    type: [Infantry, Character]
    stats: 4 4 5 5 3 2 3 10 3+
    keywords: Overlord
    rules:
      - Another Piece for the Collection
      - Ever-living
      - Independent Character
      - Reanimation Protocols
      - Surrogate Hosts
    wargear: [Empathic Obliterator, Mindshackle Scarabs, Phaeron]
    transports: Catacomb Command Barge

  # A member who leaves takes nothing from the unit's entry, so each lists all that he has.
  Royal Court:
    role: No Force Org Slot
    limit: 1 per Overlord
    size: 1-10
    type: [Infantry, Character]
    rules: Royal Court
    models:
      Necron Lord:
        number: 0-5
        points: 35
        stats: 4 4 5 5 1 2 2 10 3+
        rules: [Ever-living, Reanimation Protocols]
        detaches: true
        joins only: [Necron Warriors, Necron Immortals, Lychguard, Deathmarks]
        options: [{replace: Staff of Light, with: Lords' Weapons}, Lords' Wargear]
      Cryptek:
        number: 0-5
        points: 25
        stats: 4 4 4 4 1 2 1 10 4+
        rules: [Ever-living, Reanimation Protocols]
        detaches: true
        joins only: [Necron Warriors, Necron Immortals, Lychguard, Deathmarks]
        wargear: Staff of Light
      Harbinger of Despair:
        replaces: Cryptek
        number: 5
        points: 30
        stats: 4 4 4 4 1 2 1 10 4+
        rules: [Ever-living, Reanimation Protocols]
        detaches: true
        joins only: [Necron Warriors, Necron Immortals, Lychguard, Deathmarks]
        wargear: Abyssal Staff
        options: [{item: Nightmare Shroud +10, limit: 1}, {item: Veil of Darkness +30, limit: 1}]
      Harbinger of Destruction:
        replaces: Cryptek
        number: 5
        points: 35
        stats: 4 4 4 4 1 2 1 10 4+
        rules: [Ever-living, Reanimation Protocols]
        detaches: true
        joins only: [Necron Warriors, Necron Immortals, Lychguard, Deathmarks]
        wargear: Eldritch Lance
        options: [{item: Gaze of Flame +10, limit: 1}, {item: Solar Pulse +20, limit: 1}]
      Harbinger of Eternity:
        replaces: Cryptek
        number: 5
        points: 25
        stats: 4 4 4 4 1 2 1 10 4+
        rules: [Ever-living, Reanimation Protocols]
        detaches: true
        joins only: [Necron Warriors, Necron Immortals, Lychguard, Deathmarks]
        wargear: Aeonstave
        options: [{item: Chronometron +15, limit: 1}, {item: Timesplinter Cloak +30, limit: 1}]
      Harbinger of the Storm:
        replaces: Cryptek
        number: 5
        points: 25
        stats: 4 4 4 4 1 2 1 10 4+
        rules: [Ever-living, Reanimation Protocols]
        detaches: true
        joins only: [Necron Warriors, Necron Immortals, Lychguard, Deathmarks]
        wargear: Voltaic Staff
        options: [{item: Lightning Field +10, limit: 1}, {item: Ether Crystal +15, limit: 1}]
      Harbinger of Transmogrification:
        replaces: Cryptek
        number: 5
        points: 30
        stats: 4 4 4 4 1 2 1 10 4+
        rules: [Ever-living, Reanimation Protocols]
        detaches: true
        joins only: [Necron Warriors, Necron Immortals, Lychguard, Deathmarks]
        wargear: Tremorstave
        options: [{item: Seismic Crucible +10, limit: 1}, {item: Harp of Dissonance +25, limit: 1}]

  # ------------------------------------------------------------------------------------ Troops

  Necron Warriors:
    role: Troops
    type: Infantry
    rules: Reanimation Protocols
    wargear: Gauss Flayer
    models:
      Necron Warrior: {number: 5-20, points: 13, stats: 4 4 4 4 1 2 1 10 4+}
    transports: [Ghost Ark, Night Scythe]

  Necron Immortals:
    role: Troops
    type: Infantry
    rules: Reanimation Protocols
    models:
      Necron Immortal: {number: 5-10, points: 17, stats: 4 4 4 4 1 2 1 10 3+}
    options:
      - {replace: Gauss Blaster, with: Tesla Carbine}
      - {item: Pyrrhian Eternals, needs: Anrakyr the Traveller}
    transports: Night Scythe

  # ------------------------------------------------------------------------------------ Elites

  Deathmarks:
    role: Elites
    type: Infantry
    rules: [Deep Strike, Ethereal Interception, Hunters from Hyperspace, Reanimation Protocols]
    wargear: Synaptic Disintegrator
    models:
      Deathmark: {number: 5-10, points: 19, stats: 4 4 4 4 1 2 1 10 3+}
    transports: Night Scythe

  Lychguard:
    role: Elites
    type: Infantry
    rules: Reanimation Protocols
    models:
      Lychguard: {number: 5-10, points: 40, stats: 4 4 5 5 1 2 2 10 3+}
    options: {replace: Warscythe, with: Hyperphase Sword and Dispersion Shield +5 per model}
    transports: Night Scythe

  Triarch Praetorians:
    role: Elites
    type: [Jump, Infantry]
    rules: [Fearless, Reanimation Protocols]
    models:
      Triarch Praetorian: {number: 5-10, points: 40, stats: 4 4 5 5 1 2 1 10 3+}
    options: {replace: Rod of Covenant, with: Voidblade and Particle Caster}

  C'tan Shard:
    role: Elites
    points: 185
    type: [Monstrous Creature, Character]
    stats: 5 5 7 7 4 4 4 10 4+
    rules: [Eternal Warrior, Fearless, Immune to Natural Law]
    wargear: Necrodermis
    options:
      name: Manifestations of Power
      up to: 2-2
      different: true
      take:
        - Entropic Touch +10
        - Lord of Fire +10
        - Pyreshards +15
        - Swarm of Spirit Dust +20
        - Moulder of Worlds +25
        - Sentient Singularity +30
        - Writhing Worldscape +35
        - Grand Illusion +40
        - Time's Arrow +40
        - Transdimensional Thunderbolt +45
        - Gaze of Death +50

  Flayed One Pack:
    role: Elites
    type: Infantry
    rules: [Deep Strike, Infiltrate, Reanimation Protocols]
    models:
      Flayed One: {number: 5-20, points: 13, stats: 4 1 4 4 1 2 3 10 4+}

  Triarch Stalker:
    role: Elites
    points: 150
    type: [Vehicle, Walker, Open-topped]
    stats: 4 4 7 11 11 11 2 3 3
    rules: [Living Metal, Move Through Cover, Targeting Relay]
    wargear: Quantum Shielding
    options: {replace: Heat Ray, with: [Particle Shredder +5, Twin-linked Heavy Gauss Cannon +15]}

  # ------------------------------------------------------------------------------- Fast Attack

  Canoptek Wraiths:
    role: Fast Attack
    type: [Jump, Infantry]
    rules: [Fearless, Phase Attacks, Wraithflight]
    wargear: Phase Shifter
    models:
      Canoptek Wraith: {number: 1-6, points: 35, stats: 4 4 6 4 2 2 3 10 3+}
    options:
      name: Wargear
      up to: 1 per model
      take: [Particle Caster +5, Whip Coils +10, Transdimensional Beamer +15]

  Canoptek Scarabs:
    role: Fast Attack
    type: Beast
    rules: [Entropic Strike, Fearless, Swarms]
    models:
      Canoptek Scarab Base: {number: 3-10, points: 15, stats: 2 2 3 3 3 2 4 10 5+}

  Tomb Blades:
    role: Fast Attack
    type: Jetbike
    rules: Reanimation Protocols
    models:
      Tomb Blade: {number: 1-5, points: 20, stats: 4 4 4 5 1 2 1 10 4+}
    options:
      - replace: Twin-linked Tesla Carbine
        with: [Twin-linked Gauss Blaster, Particle Beamer +10 per model]
      - Nebuloscope +5 per model
      - Shadowloom +10 per model
      - Shield Vanes +10 per model

  Necron Destroyers:
    role: Fast Attack
    type: [Jump, Infantry]
    rules: [Preferred Enemy, Reanimation Protocols]
    models:
      Necron Destroyer: {number: 1-5, points: 40, stats: 4 4 4 5 1 2 1 10 3+, wargear: Gauss Cannon}
      Heavy Destroyer:
        replaces: Necron Destroyer
        number: 3
        points: 60
        stats: 4 4 4 5 1 2 1 10 3+
        wargear: Heavy Gauss Cannon

  # ----------------------------------------------------------------------------- Heavy Support

  Doomsday Ark:
    role: Heavy Support
    points: 175
    type: [Vehicle, Open-topped, Skimmer]
    stats: 4 11 11 11 4
    rules: Living Metal
    wargear: [Doomsday Cannon, 2 x Gauss Flayer Array, Quantum Shielding]

  Annihilation Barge:
    role: Heavy Support
    points: 90
    type: [Vehicle, Open-topped, Skimmer]
    stats: 4 11 11 11 3
    rules: Living Metal
    wargear: [Twin-linked Tesla Destructor, Quantum Shielding]
    options: {replace: Tesla Cannon, with: Gauss Cannon}

  Monolith:
    role: Heavy Support
    points: 200
    type: [Vehicle, Heavy, Skimmer, Tank]
    stats: 4 14 14 14 4
    rules: [Deep Strike, Living Metal]
    wargear: [Particle Whip, 4 x Gauss Flux Arc, Eternity Gate]

  Doom Scythe:
    role: Heavy Support
    points: 175
    type: [Vehicle, Flyer]
    stats: 4 11 11 11 3
    must reserve: reserve
    rules: [Living Metal, Supersonic]
    wargear: [Death Ray, Twin-linked Tesla Destructor]

  Canoptek Spyders:
    role: Heavy Support
    type: Monstrous Creature
    rules: [Fearless, Scarab Hive]
    models:
      Canoptek Spyder: {number: 1-3, points: 50, stats: 3 3 6 6 3 2 2 10 3+}
    options:
      - {item: Fabricator Claw Array +10, up to: 1 per model}
      - {item: Gloom Prism +15, up to: 1 per model}
      - {item: Twin-linked Particle Beamer +25, up to: 1 per model}

  # ---------------------------------------------------------------------- Dedicated Transports

  Catacomb Command Barge:
    points: 80
    type: [Vehicle, Chariot, Fast, Open-topped, Skimmer, Transport]
    stats: 4 11 11 11 3
    transport: {seats: 1, only: Character}
    rules: [Living Metal, Symbiotic Repair]
    wargear: Quantum Shielding
    options: {replace: Tesla Cannon, with: Gauss Cannon}

  Ghost Ark:
    points: 115
    type: [Vehicle, Open-topped, Skimmer, Transport]
    stats: 4 11 11 11 4
    transport: {seats: 10, only: [Necron Warriors, Character]}
    rules: [Living Metal, Repair Barge]
    wargear: [2 x Gauss Flayer Array, Quantum Shielding]

  Night Scythe:
    points: 100
    type: [Vehicle, Flyer, Transport]
    stats: 4 11 11 11 3
    must reserve: reserve
    transport: {seats: 15, also: {Jump Infantry: 2, Jetbike: 3}}
    rules: [Invasion Beams, Living Metal, Supersonic]
    wargear: Twin-linked Tesla Destructor

lists:
  Lords' Weapons: [Hyperphase Sword, Gauntlet of Fire +5, Voidblade +10, Warscythe +10]
  Lords' Wargear:
    - Mindshackle Scarabs +15
    - Sempiternal Weave +15
    - Tesseract Labyrinth +20
    - Resurrection Orb +30
    - Phase Shifter +45

# Range, Strength, AP, Type
weapons:
  Gauss Blaster: 24" 5 4 Rapid Fire, Gauss
  Gauss Cannon: 24" 5 3 Assault 2, Gauss
  Gauss Flayer: 24" 4 5 Rapid Fire, Gauss
  Gauss Flayer Array:
    profile: 24" 4 5 Rapid Fire, Gauss
    text: Five gauss flayers that fire as one weapon. Each array may have a target of its own.
  Gauss Flux Arc:
    profile: 24" 4 5 Heavy 3, Gauss
    text: Each arc may have a target of its own.
  Heavy Gauss Cannon: 36" 9 2 Assault 1, Gauss
  Twin-linked Gauss Blaster: 24" 5 4 Rapid Fire, Gauss, Twin-linked
  Twin-linked Heavy Gauss Cannon: 36" 9 2 Assault 1, Gauss, Twin-linked

  Tesla Cannon: 24" 6 - Assault 2, Tesla
  Tesla Carbine: 24" 5 - Assault 1, Tesla
  Twin-linked Tesla Carbine: 24" 5 - Assault 1, Tesla, Twin-linked
  Twin-linked Tesla Destructor: 24" 7 - Assault 4, Arc, Tesla, Twin-linked

  Particle Beamer: 24" 6 5 Heavy 1, Blast
  Particle Caster: 12" 6 5 Pistol
  Particle Shredder: 24" 7 4 Heavy 1, Large Blast
  Particle Whip: 24" 8 3 Ordnance 1, Large Blast
  Twin-linked Particle Beamer: 24" 6 5 Heavy 1, Blast, Twin-linked

  Death Ray:
    profile: 12" 10 1 Heavy 1
    text: Draw a line 3D6" long from a point in range. Each unit takes a hit for each of its models under the line.
  Doomsday Cannon:
    profile:
      stationary: 72" 9 1 Heavy 1, Large Blast
      moving: 24" 7 4 Heavy 1, Blast
  Heat Ray:
    profile:
      focused: 24" 8 1 Heavy 2, Melta
      dispersed: Template 5 4 Heavy 1
  Staff of Light: 12" 5 3 Assault 3
  Synaptic Disintegrator: 24" X 5 Rapid Fire, Sniper
  Tachyon Arrow: Unlimited 10 1 Assault 1, One Use Only
  Transdimensional Beamer: 12" X - Heavy 1, Exile Ray

  Gauntlet of Fire:
    profile:
      shooting: Template 4 5 Assault 1
      melee: '- User - Melee'
    text: In combat it re-rolls misses and failed wounds.
  Hyperphase Sword: '- User 3 Melee'
  Rod of Covenant:
    profile:
      shooting: 6" 5 2 Assault 1
      melee: '- +1 2 Melee, Unwieldy'
  Voidblade: '- User - Melee, Entropic Strike, Rending'
  Warscythe: '- +2 1 Melee, Armourbane, Two-handed'
  Hyperphase Sword and Dispersion Shield: {wargear: [Hyperphase Sword, Dispersion Shield]}
  Voidblade and Particle Caster: {wargear: [Voidblade, Particle Caster]}

  # The Harbingers' weapons
  Abyssal Staff: Template 8 1 Assault 1, Shroud of Despair
  Aeonstave:
    profile: '- User - Melee'
    text: A model that it wounds loses Fleet, and has Weapon Skill, Ballistic Skill, Initiative and Attacks 1 for the rest of the game.
  Eldritch Lance: 36" 8 2 Assault 1
  Harp of Dissonance: Unlimited 6 - Assault 1, Entropic Strike
  Tremorstave: 36" 4 - Assault 1, Blast, Quake
  Voltaic Staff: 12" 5 - Assault 4, Haywire

  # The weapons of named characters
  Empathic Obliterator:
    profile: '- User - Melee'
    text: When it kills, each other model of the victim's kind in that combat takes a wound on a 4+, with saves allowed.
  Staff of the Destroyer:
    profile: 2D6" 6 1 Assault 1, One Use Only
    text: Fires along a straight line, and hits every model under it.
  Staff of Tomorrow:
    profile: '- User 2 Melee'
    text: Re-rolls misses.

wargear:
  Dispersion Shield:
    text: A 4+ invulnerable save. A shot that it stops may be turned on an unengaged enemy unit within 6", unless it was a Blast or Template.
    changes: {Save: 4++}
  Mindshackle Scarabs: Before blows are struck, one random enemy in contact takes a Leadership test on 3D6. If it fails, it hits its own unit D3 times and makes no other attack.
  Phaeron:
    text: His whole unit has Relentless.
    rules: Relentless
  Phase Shifter: {text: A 3+ invulnerable save., changes: {Save: 3++}}
  Phylactery: The first time that the bearer reanimates, he has D3 Wounds, not 1.
  Pyrrhian Eternals:
    unique: true
    text: Anrakyr's own Immortals.
    rules: [Counter-attack, Furious Charge]
  Resurrection Orb: The bearer and his unit reanimate on a 4+.
  Sempiternal Weave:
    text: A 2+ armour save.
    changes: {Save: 2+}
  Tesseract Labyrinth: Once a game, in place of attacking, traps a character or Monstrous Creature in contact. It is removed unless it rolls its remaining Wounds or less on a D6.

  Fabricator Claw Array:
    profile: '- User - Melee'
    text: In place of shooting, restores a Hull Point, a weapon or the movement of a vehicle in contact on a 4+.
  Gloom Prism: Friendly units within 3" of the Spyder Deny the Witch on a 4+.
  Whip Coils: Enemies in contact with the bearer fight at Initiative 1.
  Nebuloscope: {text: Ballistic Skill 5., changes: {BS: 5}}
  Shadowloom: {rules: Stealth}
  Shield Vanes: {text: A 3+ armour save., changes: {Save: 3+}}

  Eternity Gate:
    profile: D6" X - Heavy 1
    text: >
      Has one of two uses each turn. As a dimensional corridor, it brings an unengaged Necron unit
      that is no vehicle from the table or from reserve, as if disembarking. As a portal of exile,
      it makes each enemy model in range and in sight pass a Strength test or be removed.
  Quantum Shielding: Adds 2 to front and side armour until the vehicle first takes a penetrating hit.

  # The Harbingers' wargear
  Chronometron: Re-roll one D6 in each phase for the bearer or his unit.
  Ether Crystal: An enemy unit that Deep Strikes within 6" of the bearer takes D6 hits of Strength 8 and AP 5.
  Gaze of Flame: The bearer's unit counts as having defensive grenades.
  Lightning Field: A unit that charges the bearer's unit takes D6 hits of Strength 8 and AP 5.
  Nightmare Shroud: In place of shooting, makes an enemy unit within 18" take a Morale test.
  Seismic Crucible: Pick an enemy unit as its Assault phase begins. Its charge against the bearer's unit is D3" shorter.
  Solar Pulse: Once a game, at the start of a turn, brings Night Fighting for that enemy turn or lifts it for that turn of yours.
  Timesplinter Cloak: {text: A 3+ invulnerable save., changes: {Save: 3++}}
  Veil of Darkness: In place of moving, the bearer and his unengaged unit leave the table and Deep Strike at once.

  # The C'tan and its Manifestations of Power
  Necrodermis:
    text: A 4+ invulnerable save. When the Shard dies, each model within D6" takes a hit of Strength 4 and AP 1.
    changes: {Save: 4++}
  Entropic Touch: {unique: true, text: Its blows have Entropic Strike., rules: Entropic Strike}
  Gaze of Death:
    unique: true
    text: After all blows are struck, each other model under a large blast centred on the Shard takes a Strength 3 hit with no armour save. If that wounds anyone, the Shard regains a Wound.
  Grand Illusion:
    unique: true
    text: After Scout moves, redeploy D3 of your units, into or out of reserve if you like.
  Lord of Fire:
    unique: true
    text: A flamer or melta weapon fired within 12" explodes on a roll of 1, which removes its bearer or destroys a vehicle's weapon.
  Moulder of Worlds: {unique: true, profile: '24" 4 - Assault 1, Large Blast'}
  Pyreshards: {unique: true, profile: 18" 4 - Assault 8}
  Sentient Singularity:
    unique: true
    text: Within 6", enemy vehicles move as if in dangerous terrain, and enemies that Deep Strike suffer a mishap on any double.
  Swarm of Spirit Dust:
    unique: true
    text: The Shard counts as having assault and defensive grenades.
    rules: Stealth
  Time's Arrow:
    unique: true
    text: Before blows are struck, one enemy model in contact that is no vehicle passes an Initiative test or is removed.
  Transdimensional Thunderbolt: {unique: true, profile: 24" 9 2 Assault 1}
  Writhing Worldscape:
    unique: true
    text: To the enemy, difficult terrain is also dangerous, and terrain that was dangerous already harms on a 1 or 2.

  # The wargear of named characters
  Bloodswarm Nanoscarabs: One random enemy unit that is no vehicle is infested. Flayed Ones that Deep Strike within 6" of it do not scatter.
  Ghostwalk Mantle: In place of moving, Obyron and his unit leave the table, even from combat, and Deep Strike at once. They do not scatter within 6" of Zahndrekh.

rules:
  Reanimation Protocols: At the end of each phase, each model that fell in it returns to its unit with one Wound on a 5+. None returns if the unit has fallen back, or if only characters are left standing.
  Ever-living: The model may reanimate even when its unit is gone. It returns to that unit, or if it was alone, within 3" of where it fell.
  Living Metal: Ignores Crew Shaken on a 2+ and Crew Stunned on a 4+. The Hull Point is still lost.
  Royal Court: Before the game each member may leave to lead a unit of Warriors, Immortals, Lychguard or Deathmarks, one from each court to a unit. The rest stay together.

  Arc: After it hits, each other unit within 6" of the target, friend or foe, takes D6 hits of Strength 5 on a roll of 6.
  Entropic Strike: A model that it wounds has no armour save from then on. Each hit on a vehicle takes 1 from all its armour on a 4+, and armour 0 wrecks it.
  Exile Ray: One random model in a unit that is hit passes a Strength test or is removed.
  Gauss: A 6 to penetrate armour is at least a glancing hit.
  Quake: A unit that is hit treats open ground as difficult terrain in its next Movement phase.
  Shroud of Despair: Rolls to wound against Leadership, not Toughness. Vehicles are unharmed.
  Tesla: Each 6 to hit makes two more hits.

  Adaptive Tactics: Each turn, one friendly unit gains Counter-attack, Furious Charge, Hit & Run, Night Vision, Stealth or Tank Hunters until your next turn.
  Another Piece for the Collection: Trazyn is a scoring unit.
  Cleaving Counterblow: Obyron gains an Attack, up to six, for each blow that misses him before he strikes.
  Counter Tactics: Each turn, one enemy unit in Zahndrekh's sight loses Counter-attack, Furious Charge, Hit & Run, Night Vision, Stealth and Tank Hunters until your next turn.
  Ethereal Interception: When an enemy unit comes from reserve, Deathmarks that are waiting to Deep Strike may land straight after it.
  Humiliating Defeat: An Independent Character that Imotekh kills in combat is worth 2 Victory Points where kills are scored.
  Hunters from Hyperspace: Mark one enemy unit that is no vehicle when the Deathmarks deploy. All Deathmark units wound it on a 2+.
  Hyperlogical Strategy: You seize the initiative on a 4+, but never against Orks.
  Immune to Natural Law: Ignores difficult terrain and passes Dangerous Terrain tests.
  Invasion Beams: Passengers may get out of the zooming Flyer after it has moved up to 36", firing only Snap Shots if it went over 24". If it is destroyed they go into reserve unharmed.
  Lord of the Storm: The game may begin with Night Fighting, which lasts while you roll over the turn's number each turn. Meanwhile, in your Shooting phase, each unengaged enemy unit takes D6 hits of Strength 8 and AP 5 on a roll of 6.
  Lord of Time: In one turn of the game, you re-roll all your failed reserve rolls.
  Mechanical Augmentation: Before deployment, one unit of Warriors or Immortals gains Toughness 5, Ballistic Skill 5 or Strength 5, as a D3 decides.
  Mind in the Machine: In your Shooting phase, on a 3+ Anrakyr fires the weapons of an enemy vehicle that he can see within 18".
  Phase Attacks: The model's blows have Rending.
  Phased Reinforcements: When an enemy unit comes from reserve, any of your units that are waiting to Deep Strike may land straight after it.
  Repair Barge: In your Movement phase, on a 2+ a unit of Warriors aboard or within 6" regains D3 models, up to its starting size. On a 1 the Ark takes a glancing hit.
  Scarab Hive: In your Movement phase each unengaged Spyder may add a base to Scarabs within 6". On a roll of 1 it also loses a Wound.
  Surrogate Hosts: If Trazyn fails to reanimate, on a 2+ he takes the place of a random Lychguard, Cryptek, Lord or unnamed Overlord of yours.
  Symbiotic Repair: The rider may give up a Wound to cancel an Immobilised or Weapon Destroyed result.
  Targeting Relay: Once the Stalker has hit a unit, other Necron shots at it are Twin-linked for the phase.
  Temporal Snares: In the first game turn, enemy units move as if in difficult terrain.
  The Stars Are Right: Each turn, roll under the turn's number to empower Orikan (WS 5, BS 5, S 7, T 7, W 4, I 4, A 4). The same roll in a later turn ends it for good.
  The Vargard's Duty: Obyron takes no slot beside Zahndrekh. When Zahndrekh is charged, Obyron leaves his own unit and appears in that combat.
  Wraithflight: Is never slowed by difficult terrain, and passes Dangerous Terrain tests.
