# The 2013 codex, without Forge World. The summaries are reminders in our own words.
codex: Space Marines
system: Warhammer 40,000 6th Edition
edition: 6e
revision: 2
authors: Army Builder

# Stat lines: WS BS S T W I A LD Save
# Vehicles:   BS Front Side Rear HP
# Walkers:    WS BS S Front Side Rear I A HP

choices:
  Chapter Tactics:
    not in: Fortification
    one of:
      Ultramarines:
        text: >
          Three doctrines, each for one turn a game. Tactical: re-roll 1s to hit when shooting, and
          Tactical Squads re-roll every miss. Assault: re-roll charge range, and Assault Squads and
          bikes gain Fleet. Devastator: re-roll Snap Shots, and Devastators on foot gain Relentless.
      White Scars:
        text: >
          Bikes pass Dangerous Terrain tests, and add 1 to Jink saves and to the Strength of Hammer
          of Wrath. All but Terminators and Centurions have Hit & Run.
        gives: Hit & Run
        except: [Terminator Armour, Armour of Antilochus, Centurion]
      Imperial Fists:
        text: >
          Bolt pistols, boltguns, storm bolters and heavy bolters re-roll 1s to hit, unless they
          fire special ammunition. Devastators of both kinds have Tank Hunters, and add 1 to damage
          rolls against buildings.
      Black Templars:
        text: >
          Everyone has Crusader and Adamantium Will. In a challenge, characters re-roll misses and
          have Rending. The detachment may take Crusader Squads, but no Librarians.
        gives: [Crusader, Adamantium Will]
      Iron Hands:
        text: >
          Everyone has Feel No Pain (6+). Characters and vehicles have It Will Not Die, and
          Techmarines add 1 to their repair rolls.
        gives: Feel No Pain (6+)
      Salamanders:
        text: >
          Flamer weapons re-roll failed wounds and penetration, and saves against enemy flamers are
          re-rolled. Each character makes one of his weapons Master-crafted for nothing.
      Raven Guard:
        text: >
          Units without Bulky or larger models have Scout, and Stealth in the first game turn. Jump
          Infantry may use their packs both to move and to charge, and re-roll Hammer of Wrath wounds.
        gives: Scout
        except: [Terminator Armour, Armour of Antilochus, Centurion, Jump Pack, Jump Packs]

units:
  # ---------------------------------------------------------------------------------------- HQ

  Chapter Master:
    role: HQ
    points: 130
    type: [Infantry, Character]
    stats: 6 5 4 4 4 5 4 10 3+
    keywords: Chapter Master
    rules: [And They Shall Know No Fear, Chapter Tactics, Independent Character]
    wargear: [Iron Halo, Orbital Bombardment, Grenades Unless Terminator]
    options:
      - name: Armour
        pick: [Power Armour, Artificer Armour +20, Terminator Armour +40, The Armour Indomitus +60]
      - {replace: Chainsword, with: Commander Melee Weapons, unless: Terminator Armour}
      - {replace: Bolt Pistol, with: Commander Sidearms, unless: Terminator Armour}
      - {replace: Power Sword, with: Terminator Melee Weapons, needs: Terminator Armour}
      - {replace: Storm Bolter, with: Terminator Ranged Weapons, needs: Terminator Armour}
      - {item: Storm Shield +15, unless: Terminator Armour}
      - Special Issue Wargear
      - Commander Mounts

  Captain:
    role: HQ
    points: 90
    type: [Infantry, Character]
    stats: 6 5 4 4 3 5 3 10 3+
    keywords: Captain
    rules: [And They Shall Know No Fear, Chapter Tactics, Independent Character]
    wargear: [Iron Halo, Grenades]
    options:
      - {name: Armour, pick: [Power Armour, Artificer Armour +20, The Armour Indomitus +60]}
      - {replace: Chainsword, with: Commander Melee Weapons}
      - {replace: Bolt Pistol, with: Commander Sidearms}
      - Storm Shield +15
      - Special Issue Wargear
      - Commander Mounts

  Terminator Captain:
    role: HQ
    points: 120
    type: [Infantry, Character]
    stats: 6 5 4 4 3 5 3 10 2+
    keywords: Captain
    rules: [And They Shall Know No Fear, Chapter Tactics, Independent Character]
    wargear: [Terminator Armour, Iron Halo]
    options:
      - {replace: Power Sword, with: Terminator Melee Weapons}
      - {replace: Storm Bolter, with: Terminator Ranged Weapons}
      - Special Issue Wargear

  Librarian:
    role: HQ
    unless: Black Templars
    points: 65
    type: [Infantry, Character]
    stats: 5 4 4 4 2 4 2 10 3+
    keywords: Librarian
    mastery: 1
    disciplines: [Biomancy, Pyromancy, Telekinesis, Telepathy]
    rules: [And They Shall Know No Fear, Chapter Tactics, Independent Character, Psyker]
    wargear: [Psychic Hood, Grenades Unless Terminator]
    options:
      - Mastery Level 2 +25
      - {name: Armour, pick: [Power Armour, Terminator Armour +25, The Armour Indomitus +60]}
      - {replace: Force Sword, with: [Force Axe, Force Stave, Relic Weapons]}
      - replace: Bolt Pistol
        with: [Boltgun, Ranged Weapons, Relic Weapons]
        unless: Terminator Armour
      - name: Second weapon
        needs: Terminator Armour
        one of:
          [Storm Bolter +5, Combi-flamer +10, Combi-melta +10, Combi-plasma +10, Storm Shield +10]
      - Special Issue Wargear
      - Mounts

  Chaplain:
    role: HQ
    points: 90
    type: [Infantry, Character]
    stats: 5 4 4 4 2 4 2 10 3+
    keywords: Chaplain
    rules: [Chapter Tactics, Independent Character, Zealot]
    wargear: [Rosarius, Grenades Unless Terminator]
    options:
      - {name: Armour, pick: [Power Armour, Terminator Armour +30, The Armour Indomitus +60]}
      - {replace: Crozius Arcanum, with: Relic Weapons}
      - replace: Bolt Pistol
        with: [Boltgun, Power Fist +25, Ranged Weapons, Relic Weapons]
        unless: Terminator Armour
      - replace: Storm Bolter
        with: [Combi-flamer +6, Combi-melta +6, Combi-plasma +6, Relic Weapons]
        needs: Terminator Armour
      - Special Issue Wargear
      - Mounts

  Master of the Forge:
    role: HQ
    points: 90
    type: [Infantry, Character]
    stats: 4 5 4 4 2 4 2 10 2+
    rules:
      - And They Shall Know No Fear
      - Blessing of the Omnissiah
      - Bolster Defences
      - Chapter Tactics
      - Independent Character
      - Lord of the Armoury
    wargear: Grenades
    options:
      - {name: Armour, pick: [Artificer Armour, The Armour Indomitus +60]}
      - {replace: Servo-harness, with: Conversion Beamer +20}
      - {replace: Boltgun, with: [Ranged Weapons, Melee Weapons, Relic Weapons], unless: Conversion Beamer}
      - {replace: Bolt Pistol, with: [Ranged Weapons, Melee Weapons, Relic Weapons]}
      - Power Axe +15
      - Special Issue Wargear
      - Space Marine Bike +20

  Marneus Calgar:
    role: HQ
    needs: Ultramarines
    unique: true
    points: 275
    type: [Infantry, Character]
    stats: 6 5 4 4 4 5 4 10 2+
    keywords: Chapter Master
    rules:
      - And They Shall Know No Fear
      - Chapter Tactics
      - Eternal Warrior
      - God of War
      - Independent Character
      - Titanic Might
    wargear:
      - Gauntlets of Ultramar
      - Power Sword
      - Iron Halo
      - Orbital Bombardment
      - {take: Grenades, unless: Armour of Antilochus}
    options: {replace: Artificer Armour, with: Armour of Antilochus +10}

  Captain Sicarius:
    role: HQ
    needs: Ultramarines
    unique: true
    points: 185
    type: [Infantry, Character]
    stats: 6 5 4 4 3 5 3 10 2+
    keywords: Captain
    rules:
      - And They Shall Know No Fear
      - Battle-forged Heroes
      - Chapter Tactics
      - Independent Character
      - Rites of Battle
      - Surprise Attack
      - The Imperium's Sword
    wargear: [Mantle of the Suzerain, Talassarian Tempest Blade, Plasma Pistol, Iron Halo, Grenades]

  Chief Librarian Tigurius:
    role: HQ
    needs: Ultramarines
    unique: true
    points: 165
    type: [Infantry, Character]
    stats: 5 4 4 4 3 4 2 10 3+
    keywords: Librarian
    mastery: 3
    disciplines: [Biomancy, Divination, Pyromancy, Telekinesis, Telepathy]
    rules:
      - And They Shall Know No Fear
      - Chapter Tactics
      - Gift of Prescience
      - Independent Character
      - Master Psyker
      - Psyker
      - Storm of Fire
    wargear: [Power Armour, Rod of Tigurius, Hood of Hellfire, Bolt Pistol, Grenades]

  Chaplain Cassius:
    role: HQ
    needs: Ultramarines
    unique: true
    points: 130
    type: [Infantry, Character]
    stats: 5 4 4 6 2 4 2 10 3+
    keywords: Chaplain
    rules:
      - Angel of Death
      - Chapter Tactics
      - Feel No Pain
      - Independent Character
      - Preferred Enemy (Tyranids)
      - Zealot
    wargear: [Power Armour, Crozius Arcanum, Infernus, Bolt Pistol, Rosarius, Grenades]

  Kor'sarro Khan:
    role: HQ
    needs: White Scars
    unique: true
    points: 125
    type: [Infantry, Character]
    stats: 6 5 4 4 3 5 3 10 3+
    keywords: Captain
    rules:
      - And They Shall Know No Fear
      - Champion of Humanity
      - Chapter Tactics
      - Furious Charge
      - Independent Character
      - Master of the Hunt
    wargear: [Power Armour, Moonfang, Bolt Pistol, Iron Halo, Grenades]
    options: {item: Moondrakkan +25, keywords: Commander on a bike}

  Vulkan He'stan:
    role: HQ
    needs: Salamanders
    unique: true
    points: 190
    type: [Infantry, Character]
    stats: 6 5 4 4 3 5 3 10 2+
    keywords: Captain
    rules:
      - And They Shall Know No Fear
      - Chapter Tactics
      - Independent Character
      - Iron Resolve
      - The Forgefather
    wargear:
      - Artificer Armour
      - Kesare's Mantle
      - The Gauntlet of the Forge
      - The Spear of Vulkan
      - Bolt Pistol
      - Digital Weapons
      - Grenades

  Shadow Captain Shrike:
    role: HQ
    needs: Raven Guard
    unique: true
    points: 185
    type: [Jump, Infantry, Character]
    stats: 6 5 4 4 3 5 3 10 3+
    keywords: Captain
    rules:
      - And They Shall Know No Fear
      - Angel of Death
      - Chapter Tactics
      - Independent Character
      - Infiltrate
      - See, But Remain Unseen
      - Stealth
    wargear: [Power Armour, The Raven's Talons, Bolt Pistol, Iron Halo, Jump Pack, Grenades]

  Captain Lysander:
    role: HQ
    needs: Imperial Fists
    unique: true
    points: 230
    type: [Infantry, Character]
    stats: 6 5 4 4 4 5 3 10 2+
    keywords: Captain
    rules:
      - And They Shall Know No Fear
      - Champion of Humanity
      - Chapter Tactics
      - Eternal Warrior
      - Icon of Obstinacy
      - Independent Character
    wargear: [Terminator Armour, Fist of Dorn, Storm Shield, Iron Halo]

  Pedro Kantor:
    role: HQ
    needs: Imperial Fists
    unique: true
    points: 185
    type: [Infantry, Character]
    stats: 6 5 4 4 4 5 4 10 3+
    keywords: Chapter Master
    rules:
      - And They Shall Know No Fear
      - Chapter Tactics
      - Hold the Line
      - Independent Character
      - Iron Resolve
      - Oath of Rynn
    wargear: [Power Armour, Dorn's Arrow, Power Fist, Iron Halo, Orbital Bombardment, Grenades]

  High Marshal Helbrecht:
    role: HQ
    needs: Black Templars
    unique: true
    points: 180
    type: [Infantry, Character]
    stats: 6 5 4 4 4 5 4 10 2+
    keywords: Chapter Master
    rules:
      - And They Shall Know No Fear
      - Chapter Tactics
      - Crusade of Wrath
      - Independent Character
      - The Imperium's Sword
    wargear: [Artificer Armour, Sword of the High Marshals, Combi-melta, Iron Halo, Grenades]

  Chaplain Grimaldus:
    role: HQ
    needs: Black Templars
    unique: true
    points: 185
    type: [Infantry, Character]
    stats: 5 4 4 4 3 4 3 10 3+
    keywords: Chaplain
    rules:
      - Chapter Tactics
      - Independent Character
      - It Will Not Die
      - Rites of War
      - Unmatched Zeal
      - Zealot
    wargear: [Power Armour, Crozius Arcanum, Master-crafted Plasma Pistol, Rosarius, Grenades]

  The Emperor's Champion:
    role: HQ
    needs: Black Templars
    unique: true
    points: 140
    type: [Infantry, Character]
    stats: 6 4 4 4 2 5 2 10 2+
    rules: [Chapter Tactics, Fearless, Independent Character, Slayer of Champions]
    wargear: [Armour of Faith, Black Sword, Bolt Pistol, Grenades]

  # ------------------------------------------------------------- With an HQ, and without a slot

  Honour Guard:
    role: No Force Org Slot
    limit: 1 per Chapter Master
    type: Infantry
    rules: [And They Shall Know No Fear, Chapter Tactics]
    wargear: [Artificer Armour, Power Weapon, Boltgun, Bolt Pistol, Grenades]
    models:
      Chapter Champion:
        points: 35
        type: Character
        stats: 5 4 4 4 1 4 3 10 2+
        rules: Honour or Death
        options:
          - {replace: Power Weapon, with: [Relic Blade +10, Thunder Hammer +15]}
          - {replace: Boltgun, with: Close Combat Weapon}
      Honour Guard: {number: 2-9, points: 25, stats: 4 4 4 4 1 4 2 10 2+}
    options:
      - {replace: Power Weapon, for each: Honour Guard, with: Relic Blade +10}
      - {name: Banner, one of: [Chapter Banner +25, Standard of the Emperor Ascendant +65]}
    transports: Squad Transports

  Command Squad:
    role: No Force Org Slot
    limit: 1 per Captain or Librarian or Chaplain
    type: Infantry
    rules: [And They Shall Know No Fear, Chapter Tactics]
    wargear: [Power Armour, Bolt Pistol, Grenades]
    models:
      Veteran: {number: 5, points: 20, stats: 4 4 4 4 1 4 2 9 3+}
      Company Champion:
        replaces: Veteran
        points: 35
        type: Character
        stats: 5 4 4 4 1 4 2 9 3+
        rules: Honour or Death
        wargear: [Power Weapon, Combat Shield]
      Apothecary:
        replaces: Veteran
        points: 35
        type: Character
        stats: 4 4 4 4 1 4 2 9 3+
        wargear: [Chainsword, Narthecium]
    options:
      - replace: Chainsword
        for each: Veteran
        with: [Boltgun, Special Weapons, Ranged Weapons, Melee Weapons]
      - {replace: Bolt Pistol, for each: Veteran, with: [Boltgun, Ranged Weapons, Melee Weapons]}
      - {item: Storm Shield +10, up to: 1 per Veteran}
      - {item: Melta Bombs +5, up to: 1 per Veteran}
      - {name: Banner, one of: [Company Standard +15, Standard of the Emperor Ascendant +65]}
      - Space Marine Bikes +35
    transports: {one of: Squad Transports, unless: Space Marine Bikes}

  Techmarine:
    role: No Force Org Slot
    limit: 1 per HQ
    points: 50
    type: [Infantry, Character]
    stats: 4 4 4 4 1 4 1 8 2+
    warlord: never
    rules:
      - And They Shall Know No Fear
      - Blessing of the Omnissiah
      - Bolster Defences
      - Chapter Tactics
      - Independent Character
    wargear: [Artificer Armour, Grenades]
    options:
      - {replace: Servo-arm, with: Servo-harness +25}
      - {replace: Boltgun, with: [Ranged Weapons, Melee Weapons]}
      - {replace: Bolt Pistol, with: [Ranged Weapons, Melee Weapons]}
      - Power Axe +15
      - Special Issue Wargear
      - Space Marine Bike +20

  Servitors:
    role: No Force Org Slot
    limit: 1 per Techmarine or Master of the Forge
    type: Infantry
    rules: Mindlock
    models:
      Servitor: {number: 1-5, points: 10, stats: 3 3 3 3 1 3 1 8 4+}
    options:
      replace: Servo-arm
      for each: Servitor
      with:
        name: Heavy weapons
        up to: 2
        take: [Heavy Bolter +10, Multi-melta +10, Plasma Cannon +20]

  Cenobyte Servitors:
    role: No Force Org Slot
    limit: 1 per Chaplain Grimaldus
    type: Infantry
    rules: [Mindlock, Relics of Helsreach]
    wargear: Close Combat Weapon
    models:
      Cenobyte Servitor: {number: 3-5, points: 10, stats: 3 3 3 3 1 3 1 8 4+}

  # ------------------------------------------------------------------------------------ Troops

  Tactical Squad:
    role: Troops
    type: Infantry
    rules: [And They Shall Know No Fear, Chapter Tactics, Combat Squads]
    wargear: [Power Armour, Boltgun, Bolt Pistol, Grenades]
    models:
      Space Marine Sergeant:
        points: 14
        type: Character
        stats: 4 4 4 4 1 4 1 8 3+
        options:
          - Veteran Sergeant +10
          - {replace: Boltgun, with: [Chainsword, Ranged Weapons, Melee Weapons]}
          - {replace: Bolt Pistol, with: [Chainsword, Ranged Weapons, Melee Weapons]}
          - Melta Bombs +5
          - Teleport Homer +10
      Space Marine: {number: 4-9, points: 14, stats: 4 4 4 4 1 4 1 8 3+}
    options:
      replace: Boltgun
      for each: Space Marine
      with:
        name: Special and heavy weapons
        up to: 1 per 5 models
        take: [one of: Special Weapons, one of: Heavy Weapons]
    transports: Squad Transports

  Scout Squad:
    role: Troops
    type: Infantry
    rules:
      - And They Shall Know No Fear
      - Chapter Tactics
      - Combat Squads
      - Infiltrate
      - Move Through Cover
      - Scout
    wargear: [Scout Armour, Bolt Pistol, Grenades]
    models:
      Scout Sergeant:
        points: 11
        type: Character
        stats: 4 4 4 4 1 4 1 8 4+
        options:
          - Veteran Sergeant +10
          - {replace: Boltgun, with: [Scout Weapons, Chainsword, Ranged Weapons, Melee Weapons]}
          - {replace: Bolt Pistol, with: [Chainsword, Ranged Weapons, Melee Weapons]}
          - Melta Bombs +5
          - Teleport Homer +10
      Sergeant Telion:
        replaces: Scout Sergeant
        needs: Ultramarines
        unique: true
        points: 61
        type: Character
        stats: 5 6 4 4 1 4 2 9 4+
        rules: [Acute Senses, Eye of Vengeance, Stealth, Voice of Experience]
        wargear: [Quietus, Camo Cloaks]
      Scout: {number: 4-9, points: 11, stats: 3 3 4 4 1 4 1 8 4+}
    options:
      - replace: Boltgun
        for each: Scout
        with:
          - Scout Weapons
          - name: Heavy weapon
            one of:
              - {item: Heavy Bolter +8, options: Hellfire Shells +5}
              - {item: Missile Launcher +15, options: Flakk Missiles +10}
      - Camo Cloaks +2 per Scout or Scout Sergeant
    transports: Land Speeder Storm

  Crusader Squad:
    role: Troops
    needs: Black Templars
    type: Infantry
    rules: [And They Shall Know No Fear, Chapter Tactics]
    wargear: [Bolt Pistol, Grenades]
    models:
      Initiate: {number: 5-10, points: 14, stats: 4 4 4 4 1 4 1 8 3+, wargear: Power Armour}
      Sword Brother:
        replaces: Initiate
        points: 24
        type: Character
        stats: 4 4 4 4 1 4 2 9 3+
        wargear: Power Armour
        options:
          - {replace: Boltgun, with: [Chainsword, Ranged Weapons, Melee Weapons]}
          - {replace: Bolt Pistol, with: [Chainsword, Ranged Weapons, Melee Weapons]}
          - Melta Bombs +5
      Neophyte:
        number: 0-1 per Initiate or Sword Brother
        points: 10
        stats: 3 3 4 4 1 4 1 8 4+
        wargear: Scout Armour
    options:
      - name: Initiates' weapons
        replace: Boltgun
        for each: Initiate
        with:
          - Chainsword
          - one of: Special Weapons
          - {name: Heavy or melee weapon, one of: [Heavy Weapons, Power Weapon +15, Power Fist +25]}
      - name: Neophytes' weapons
        replace: Boltgun
        for each: Neophyte
        with: [Space Marine Shotgun, Close Combat Weapon]
    transports: [Squad Transports, Land Raider Crusader]

  # ------------------------------------------------------------------------------------ Elites

  Vanguard Veteran Squad:
    role: Elites
    type: Infantry
    rules: [And They Shall Know No Fear, Chapter Tactics, Combat Squads, Heroic Intervention]
    wargear: [Power Armour, Chainsword, Bolt Pistol, Grenades]
    models:
      Veteran Sergeant:
        points: 19
        type: Character
        stats: 4 4 4 4 1 4 2 9 3+
        options:
          - {replace: Chainsword, with: [Melee Weapons, Pistols, Relic Blade +25]}
          - {replace: Bolt Pistol, with: [Melee Weapons, Pistols]}
          - Storm Shield +10
          - Melta Bombs +5
      Veteran: {number: 4-9, points: 19, stats: 4 4 4 4 1 4 2 9 3+}
    options:
      - {replace: Chainsword, for each: Veteran, with: [Melee Weapons, Pistols]}
      - {replace: Bolt Pistol, for each: Veteran, with: [Melee Weapons, Pistols]}
      - {item: Storm Shield +10, up to: 1 per Veteran}
      - {item: Melta Bombs +5, up to: 1 per Veteran}
      - Jump Packs +3 per model
    transports: {one of: Squad Transports, unless: Jump Packs}

  Sternguard Veteran Squad:
    role: Elites
    type: Infantry
    rules: [And They Shall Know No Fear, Chapter Tactics, Combat Squads]
    wargear: [Power Armour, Boltgun, Special Issue Ammunition, Bolt Pistol, Grenades]
    models:
      Veteran Sergeant:
        points: 32
        type: Character
        stats: 4 4 4 4 1 4 2 9 3+
        options:
          - {replace: Boltgun, with: Sternguard Sergeant Weapons}
          - {replace: Bolt Pistol, with: Sternguard Sergeant Weapons}
          - Melta Bombs +5
      Veteran: {number: 4-9, points: 22, stats: 4 4 4 4 1 4 2 9 3+}
    options:
      replace: Boltgun
      for each: Veteran
      with:
        - Storm Bolter +5
        - Combi-weapons
        - name: Special and heavy weapons
          up to: 2
          take: [Special Weapons, Heavy Flamer +10, Heavy Weapons]
    transports: Squad Transports

  Dreadnought:
    role: Elites
    other roles: {role: Heavy Support, needs: Master of the Forge}
    points: 100
    type: [Vehicle, Walker]
    stats: 4 4 6 12 12 10 4 2 3
    keywords: Dreadnought
    wargear: Searchlight and Smoke
    options:
      - Venerable Dreadnought +25
      - replace: Multi-melta
        with:
          - Twin-linked Autocannon +5
          - Twin-linked Heavy Bolter +5
          - Twin-linked Heavy Flamer +5
          - Plasma Cannon +10
          - Assault Cannon +20
          - Twin-linked Lascannon +25
      - {replace: Power Fist, with: [Missile Launcher +10, Twin-linked Autocannon +15]}
      - {replace: Storm Bolter, with: Heavy Flamer +10, needs: Power Fist}
      - Extra Armour +10
    transports: Drop Pod

  Ironclad Dreadnought:
    role: Elites
    other roles: {role: Heavy Support, needs: Master of the Forge}
    points: 135
    type: [Vehicle, Walker]
    stats: 4 4 6 13 13 10 4 2 3
    keywords: Dreadnought
    rules: Move Through Cover
    wargear: [Extra Armour, Searchlight and Smoke]
    options:
      - {replace: Seismic Hammer, with: Chainfist}
      - {replace: Meltagun, with: Heavy Flamer}
      - {replace: Power Fist, with: Hurricane Bolter}
      - {replace: Storm Bolter, with: Heavy Flamer +10, needs: Power Fist}
      - {item: Hunter-killer Missile +10, up to: 2}
      - Ironclad Assault Launchers +10
    transports: Drop Pod

  Legion of the Damned:
    role: Elites
    type: Infantry
    must reserve: deep strike
    unjoinable: true
    rules:
      - Aid Unlooked For
      - Deep Strike
      - Fear
      - Fearless
      - Flaming Projectiles
      - Slow and Purposeful
      - Unyielding Spectres
    wargear: [Power Armour, Boltgun, Bolt Pistol, Grenades]
    models:
      Legionnaire Sergeant:
        points: 25
        type: Character
        stats: 5 4 4 4 1 4 2 10 3+
        options:
          - {replace: Boltgun, with: [Chainsword, Power Weapon +15, Power Fist +25, Ranged Weapons]}
          - {replace: Bolt Pistol, with: Ranged Weapons}
      Legionnaire: {number: 4-9, points: 25, stats: 4 4 4 4 1 4 2 10 3+}
    options:
      replace: Boltgun
      for each: Legionnaire
      with:
        - {name: Special weapon, one of: [Flamer +5, Meltagun +10, Plasma Gun +15]}
        - {name: Heavy weapon, one of: [Heavy Flamer +10, Heavy Weapons]}

  Terminator Squad:
    role: Elites
    type: Infantry
    rules: [And They Shall Know No Fear, Chapter Tactics, Combat Squads]
    wargear: [Terminator Armour, Storm Bolter]
    models:
      Terminator Sergeant:
        points: 40
        type: Character
        stats: 4 4 4 4 1 4 2 9 2+
        wargear: Power Sword
      Terminator: {number: 4-9, points: 40, stats: 4 4 4 4 1 4 2 9 2+}
    options:
      - {replace: Power Fist, for each: Terminator, with: Chainfist +5}
      - replace: Storm Bolter
        for each: Terminator
        with:
          name: Heavy weapons
          up to: 1 per 5 models
          take:
            - Heavy Flamer +10
            - Assault Cannon +20
            - Cyclone Missile Launcher +25
    transports: Land Raiders

  Terminator Assault Squad:
    role: Elites
    type: Infantry
    rules: [And They Shall Know No Fear, Chapter Tactics, Combat Squads]
    wargear: Terminator Armour
    models:
      Terminator Sergeant:
        points: 40
        type: Character
        stats: 4 4 4 4 1 4 2 9 2+
        options: {replace: Pair of Lightning Claws, with: Thunder Hammer and Storm Shield +5}
      Terminator: {number: 4-9, points: 40, stats: 4 4 4 4 1 4 2 9 2+}
    options:
      replace: Pair of Lightning Claws
      for each: Terminator
      with: Thunder Hammer and Storm Shield +5
    transports: Land Raiders

  Centurion Assault Squad:
    role: Elites
    type: Infantry
    keywords: Centurion
    rules:
      - And They Shall Know No Fear
      - Chapter Tactics
      - Decimator Protocols
      - Move Through Cover
      - Slow and Purposeful
      - Very Bulky
    wargear: 2 x Siege Drill
    models:
      Centurion Sergeant: {points: 70, type: Character, stats: 4 4 5 5 2 4 2 9 2+}
      Centurion: {number: 2-5, points: 60, stats: 4 4 5 5 2 4 1 8 2+}
    options:
      - {replace: Twin-linked Flamer, for each: model, with: Twin-linked Meltagun +5}
      - {replace: Ironclad Assault Launchers, for each: model, with: Hurricane Bolter}
      - Omniscope +10
    transports: Land Raiders

  # ------------------------------------------------------------------------------- Fast Attack

  Assault Squad:
    role: Fast Attack
    type: [Jump, Infantry]
    rules: [And They Shall Know No Fear, Chapter Tactics, Combat Squads]
    wargear: [Power Armour, Chainsword, Bolt Pistol, Grenades]
    models:
      Space Marine Sergeant:
        points: 17
        type: Character
        stats: 4 4 4 4 1 4 1 8 3+
        options:
          - Veteran Sergeant +10
          - {replace: Chainsword, with: Melee Weapons}
          - {replace: Bolt Pistol, with: [Pistols, Melee Weapons]}
          - Combat Shield +5
          - Melta Bombs +5
      Space Marine: {number: 4-9, points: 17, stats: 4 4 4 4 1 4 1 8 3+}
    options:
      - replace: Bolt Pistol
        for each: Space Marine
        with: {name: Special weapons, up to: 2, take: [Flamer +5, Plasma Pistol +15]}
      - {replace: Jump Packs, with: No Jump Packs}
    transports: {one of: [Rhino +0, Drop Pod +0], needs: No Jump Packs}

  Bike Squad:
    role: Fast Attack
    other roles: {role: Troops, needs: Commander on a bike, least models: 5}
    type: Bike
    rules: [And They Shall Know No Fear, Chapter Tactics, Combat Squads]
    wargear: [Power Armour, Twin-linked Boltgun, Bolt Pistol, Grenades]
    models:
      Biker Sergeant:
        points: 21
        type: Character
        stats: 4 4 4 5 1 4 1 8 3+
        options:
          - Veteran Sergeant +10
          - {replace: Bolt Pistol, with: [Chainsword, Ranged Weapons, Melee Weapons]}
          - Melta Bombs +5
      Space Marine Biker: {number: 2-7, points: 21, stats: 4 4 4 5 1 4 1 8 3+}
      Attack Bike:
        number: 0-1
        points: 45
        stats: 4 4 4 5 2 4 2 8 3+
        options: {replace: Heavy Bolter, with: Multi-melta +10}
    options:
      replace: Bolt Pistol
      for each: Space Marine Biker
      with: [Chainsword, {up to: 2, take: Special Weapons}]

  Attack Bike Squad:
    role: Fast Attack
    type: Bike
    rules: [And They Shall Know No Fear, Chapter Tactics]
    wargear: [Power Armour, Twin-linked Boltgun, Bolt Pistol, Grenades]
    models:
      Attack Bike: {number: 1-3, points: 45, stats: 4 4 4 5 2 4 2 8 3+}
    options: {replace: Heavy Bolter, for each: Attack Bike, with: Multi-melta +10}

  Scout Bike Squad:
    role: Fast Attack
    type: Bike
    rules: [And They Shall Know No Fear, Chapter Tactics, Combat Squads, Infiltrate, Scout]
    wargear: [Scout Armour, Space Marine Shotgun, Bolt Pistol, Grenades]
    models:
      Scout Biker Sergeant:
        points: 18
        type: Character
        stats: 4 4 4 5 1 4 1 8 4+
        options:
          - Veteran Sergeant +10
          - {replace: Bolt Pistol, with: [Chainsword, Ranged Weapons, Melee Weapons]}
          - Melta Bombs +5
          - Locator Beacon +10
      Scout Biker: {number: 2-9, points: 18, stats: 3 3 4 5 1 4 1 8 4+}
    options:
      - replace: Twin-linked Boltgun
        for each: model
        with: {item: Astartes Grenade Launcher +5, up to: 3}
      - Cluster Mines +20

  Land Speeder Squadron:
    role: Fast Attack
    type: [Vehicle, Fast, Skimmer]
    rules: Deep Strike
    models:
      Land Speeder:
        number: 1-3
        points: 50
        stats: 4 10 10 10 2
        options:
          - {replace: Heavy Bolter, with: [Heavy Flamer, Multi-melta +10]}
          - name: Second weapon
            one of:
              - Heavy Bolter +10
              - Heavy Flamer +10
              - Multi-melta +20
              - Typhoon Missile Launcher +25
              - Assault Cannon +30

  Stormtalon Gunship:
    role: Fast Attack
    points: 110
    type: [Vehicle, Flyer, Hover]
    stats: 4 11 11 11 2
    must reserve: reserve
    rules: [Escort Craft, Strafing Run, Supersonic]
    wargear: [Twin-linked Assault Cannon, Ceramite Plating]
    options:
      replace: Twin-linked Heavy Bolter
      with: [Skyhammer Missile Launcher +15, Twin-linked Lascannon +30, Typhoon Missile Launcher +35]

  # ----------------------------------------------------------------------------- Heavy Support

  Devastator Squad:
    role: Heavy Support
    type: Infantry
    rules: [And They Shall Know No Fear, Chapter Tactics, Combat Squads]
    wargear: [Power Armour, Boltgun, Bolt Pistol, Grenades]
    models:
      Space Marine Sergeant:
        points: 14
        type: Character
        stats: 4 4 4 4 1 4 1 8 3+
        wargear: Signum
        options:
          - Veteran Sergeant +10
          - {replace: Boltgun, with: [Chainsword, Ranged Weapons, Melee Weapons]}
          - {replace: Bolt Pistol, with: [Chainsword, Ranged Weapons, Melee Weapons]}
          - Melta Bombs +5
      Space Marine: {number: 4-9, points: 14, stats: 4 4 4 4 1 4 1 8 3+}
    options: {replace: Boltgun, for each: Space Marine, with: {up to: 4, take: Heavy Weapons}}
    transports: Squad Transports

  Centurion Devastator Squad:
    role: Heavy Support
    type: Infantry
    keywords: Centurion
    rules:
      - And They Shall Know No Fear
      - Chapter Tactics
      - Decimator Protocols
      - Slow and Purposeful
      - Very Bulky
    models:
      Centurion Sergeant: {points: 70, type: Character, stats: 4 4 5 5 2 4 2 9 2+}
      Centurion: {number: 2-5, points: 60, stats: 4 4 5 5 2 4 1 8 2+}
    options:
      - replace: Twin-linked Heavy Bolter
        for each: model
        with: [Twin-linked Lascannon +20, Grav-cannon and Grav-amp +20]
      - {replace: Hurricane Bolter, for each: model, with: Missile Launcher +10}
      - Omniscope +10
    transports: Land Raiders

  Thunderfire Cannon:
    role: Heavy Support
    keywords: Thunderfire Cannon
    type: Artillery
    rules: [And They Shall Know No Fear, Chapter Tactics]
    points: 100
    models:
      Techmarine Gunner:
        stats: 4 4 4 4 1 4 1 8 2+
        rules: [Blessing of the Omnissiah, Bolster Defences]
        wargear: [Artificer Armour, Servo-harness, Bolt Pistol, Grenades]
      Thunderfire Cannon: {stats: '- - - 7 2 - - - 3+', wargear: Thunderfire Shells}
    transports: Drop Pod

  Predator:
    role: Heavy Support
    points: 75
    type: [Vehicle, Tank]
    stats: 4 13 11 10 3
    wargear: Searchlight and Smoke
    options:
      - {replace: Autocannon, with: Twin-linked Lascannon +25}
      - {name: Sponsons, one of: [Heavy Bolter Sponsons +20, Lascannon Sponsons +40]}
      - Vehicle Equipment

  Whirlwind:
    role: Heavy Support
    points: 65
    type: [Vehicle, Tank]
    stats: 4 11 11 10 3
    wargear: [Whirlwind Multiple Missile Launcher, Searchlight and Smoke]
    options: Vehicle Equipment

  Vindicator:
    role: Heavy Support
    points: 125
    type: [Vehicle, Tank]
    stats: 4 13 11 10 3
    wargear: [Demolisher Cannon, Storm Bolter, Searchlight and Smoke]
    options: [Siege Shield +10, Vehicle Equipment]

  Hunter:
    role: Heavy Support
    points: 70
    type: [Vehicle, Tank]
    stats: 4 12 12 10 3
    wargear: [Skyspear Missile Launcher, Searchlight and Smoke]
    options: Vehicle Equipment

  Stalker:
    role: Heavy Support
    points: 75
    type: [Vehicle, Tank]
    stats: 4 12 12 10 3
    wargear: [Icarus Stormcannon Array, Searchlight and Smoke]
    options: Vehicle Equipment

  Land Raider:
    role: Heavy Support
    points: 250
    type: [Vehicle, Tank, Transport]
    stats: 4 14 14 14 4
    transport: {seats: 10}
    rules: [Assault Vehicle, Power of the Machine Spirit]
    wargear: [2 x Twin-linked Lascannon, Twin-linked Heavy Bolter, Searchlight and Smoke]
    options: {name: Vehicle Equipment, take: [Multi-melta +10, Tank Equipment]}

  Land Raider Crusader:
    role: Heavy Support
    points: 250
    type: [Vehicle, Tank, Transport]
    stats: 4 14 14 14 4
    transport: {seats: 16}
    rules: [Assault Vehicle, Power of the Machine Spirit]
    wargear:
      - 2 x Hurricane Bolter
      - Twin-linked Assault Cannon
      - Frag Assault Launchers
      - Searchlight and Smoke
    options: {name: Vehicle Equipment, take: [Multi-melta +10, Tank Equipment]}

  Land Raider Redeemer:
    role: Heavy Support
    points: 240
    type: [Vehicle, Tank, Transport]
    stats: 4 14 14 14 4
    transport: {seats: 12}
    rules: [Assault Vehicle, Power of the Machine Spirit]
    wargear:
      - 2 x Flamestorm Cannon
      - Twin-linked Assault Cannon
      - Frag Assault Launchers
      - Searchlight and Smoke
    options: {name: Vehicle Equipment, take: [Multi-melta +10, Tank Equipment]}

  Stormraven Gunship:
    role: Heavy Support
    points: 200
    type: [Vehicle, Flyer, Hover, Transport]
    stats: 4 12 12 12 3
    must reserve: reserve
    transport: {seats: 12, also: {Jump Infantry: 2}, besides: Dreadnought}
    rules: [Assault Vehicle, Power of the Machine Spirit, Skies of Fury]
    wargear: [4 x Stormstrike Missile, Ceramite Plating]
    options:
      - replace: Twin-linked Assault Cannon
        with: [Twin-linked Plasma Cannon, Twin-linked Lascannon]
      - replace: Twin-linked Heavy Bolter
        with: [Twin-linked Multi-melta, Typhoon Missile Launcher +25]
      - Hurricane Bolter Sponsons +30
      - Searchlight +1
      - Extra Armour +5
      - Locator Beacon +10

  # ---------------------------------------------------------------------- Dedicated Transports

  Rhino:
    points: 35
    type: [Vehicle, Tank, Transport]
    stats: 4 11 11 10 3
    transport: {seats: 10, bulky: false}
    rules: Repair
    wargear: [Storm Bolter, Searchlight and Smoke]
    options: Vehicle Equipment

  Razorback:
    points: 55
    type: [Vehicle, Tank, Transport]
    stats: 4 11 11 10 3
    transport: {seats: 6, bulky: false}
    wargear: Searchlight and Smoke
    options:
      - replace: Twin-linked Heavy Bolter
        with:
          - Twin-linked Heavy Flamer
          - Twin-linked Assault Cannon +20
          - Twin-linked Lascannon +20
          - Lascannon and Twin-linked Plasma Gun +20
      - Vehicle Equipment

  Drop Pod:
    points: 35
    type: [Vehicle, Open-topped, Transport]
    stats: 4 12 12 12 3
    must reserve: deep strike
    transport: {seats: 10, instead: [Dreadnought, Thunderfire Cannon]}
    rules: [Deep Strike, Drop Pod Assault, Immobile, Inertial Guidance System]
    options:
      - {replace: Storm Bolter, with: Deathwind Missile Launcher +15}
      - Locator Beacon +10

  Land Speeder Storm:
    points: 45
    type: [Vehicle, Fast, Skimmer, Open-topped, Transport]
    stats: 3 10 10 10 2
    transport: {seats: 5, bulky: false}
    rules: [Deep Strike, Scout]
    wargear: [Cerberus Launcher, Jamming Beacon]
    options: {replace: Heavy Bolter, with: [Heavy Flamer, Multi-melta +10, Assault Cannon +20]}

lists:
  Grenades: [Frag Grenades, Krak Grenades]
  Grenades Unless Terminator:
    - {item: Frag Grenades, unless: Terminator Armour}
    - {item: Krak Grenades, unless: Terminator Armour}
  Searchlight and Smoke: [Searchlight, Smoke Launchers]

  Combi-weapons: [Combi-flamer +10, Combi-grav +10, Combi-melta +10, Combi-plasma +10]
  Pistols: [Grav-pistol +15, Plasma Pistol +15]
  Ranged Weapons: [Storm Bolter +5, Combi-weapons, Pistols]
  Melee Weapons: [Lightning Claw +15, Power Weapon +15, Power Fist +25, Thunder Hammer +30]
  Special Weapons: [Flamer +5, Meltagun +10, Grav-gun +15, Plasma Gun +15]
  Heavy Weapons:
    - Heavy Bolter +10
    - Multi-melta +10
    - {item: Missile Launcher +15, options: Flakk Missiles +10}
    - Plasma Cannon +15
    - Lascannon +20
  Scout Weapons: [Space Marine Shotgun, Close Combat Weapon, Sniper Rifle +1]
  Sternguard Sergeant Weapons:
    [Chainsword, Ranged Weapons, Lightning Claw +15, Power Weapon +15, Power Fist +25]

  Relic Weapons:
    [The Primarch's Wrath +20, Teeth of Terra +35, The Shield Eternal +50, The Burning Blade +55]
  Commander Melee Weapons: [Melee Weapons, Relic Blade +25, Ranged Weapons, Relic Weapons]
  Commander Sidearms: [Boltgun, Ranged Weapons, Melee Weapons, Relic Weapons]
  Terminator Melee Weapons:
    - Lightning Claw +5
    - Storm Shield +5
    - Power Fist +10
    - Chainfist +15
    - Thunder Hammer +15
    - Relic Weapons
  Terminator Ranged Weapons:
    - Combi-flamer +6
    - Combi-melta +6
    - Combi-plasma +6
    - Lightning Claw +10
    - Thunder Hammer +25
    - Relic Weapons

  Special Issue Wargear: [Auspex +5, Melta Bombs +5, Digital Weapons +10, Teleport Homer +10]
  Mounts:
    name: Mount
    unless: Terminator Armour
    one of: [Jump Pack +15, Space Marine Bike +20]
  Commander Mounts:
    name: Mount
    unless: Terminator Armour
    one of: [Jump Pack +15, {item: Space Marine Bike +20, keywords: Commander on a bike}]

  Vehicle Equipment: [Dozer Blade +5, Tank Equipment]
  Tank Equipment:
    - Storm Bolter +5
    - Extra Armour +10
    - Hunter-killer Missile +10
    - {item: Sergeant Chronus +50, needs: Ultramarines}
  Squad Transports: [Rhino, Razorback, Drop Pod]
  Land Raiders: [Land Raider, Land Raider Crusader, Land Raider Redeemer]

# Range, Strength, AP, Type. The rulebook's own weapons are in core.yaml.
weapons:
  Astartes Grenade Launcher:
    profile:
      frag: 24" 3 6 Rapid Fire, Blast
      krak: 24" 6 4 Rapid Fire
  Cerberus Launcher: 18" 2 - Heavy 1, Blind, Large Blast
  Combi-grav:
    profile:
      boltgun: 24" 4 5 Rapid Fire
      grav-gun: 18" * 2 Salvo 2/3, Concussive, Graviton, One Use Only
    rules: Graviton
  Conversion Beamer:
    profile:
      near: 0-18" 6 - Heavy 1, Blast
      middle: 18-42" 8 4 Heavy 1, Blast
      far: 42-72" 10 1 Heavy 1, Blast
  Cyclone Missile Launcher:
    profile:
      frag: 48" 4 6 Heavy 2, Blast
      krak: 48" 8 3 Heavy 2
    text: The bearer keeps his storm bolter and may fire both.
    wargear: Storm Bolter
  Deathwind Missile Launcher: 12" 5 - Heavy 1, Large Blast
  Flamestorm Cannon: Template 6 3 Heavy 1
  Grav-cannon and Grav-amp:
    profile: 24" * 2 Salvo 3/5, Concussive, Graviton
    text: The amp re-rolls the cannon's rolls to wound and its rolls against vehicles.
    rules: Graviton
  Grav-gun:
    profile: 18" * 2 Salvo 2/3, Concussive, Graviton
    rules: Graviton
  Grav-pistol:
    profile: 12" * 2 Pistol, Concussive, Graviton
    rules: Graviton
  Hellfire Shells: 24" 1 - Heavy 1, Blast, Poisoned (2+)
  Hurricane Bolter:
    profile: 24" 4 5 Rapid Fire, Twin-linked
    text: Three twin-linked boltguns that fire as one weapon.
  Icarus Stormcannon Array:
    profile:
      one target: 48" 7 4 Heavy 4, Skyfire, Twin-linked
      two targets: 48" 7 4 Heavy 4, Skyfire
    text: May fire once at each of two units, at Ballistic Skill 2.
  Master-crafted Plasma Pistol: 12" 7 2 Pistol, Gets Hot, Master-crafted
  Orbital Bombardment:
    profile: Unlimited 10 1 Ordnance 1, Barrage, Large Blast, One Use Only
    text: Ballistic Skill never shortens its scatter.
  Plasma Cutter: 12" 7 2 Assault 1, Gets Hot, Twin-linked
  Skyhammer Missile Launcher: 60" 7 4 Heavy 3
  Skyspear Missile Launcher:
    profile: 60" 7 2 Heavy 1, Armourbane, Savant Lock, Skyfire
    text: A shot that misses a flying target follows it, and hits its rear on a 5+ in a later turn while it stays on the table.
  Space Marine Shotgun: 12" 4 - Assault 2
  Special Issue Ammunition:
    profile:
      dragonfire: 24" 4 5 Rapid Fire, Ignores Cover
      hellfire: 24" 1 5 Rapid Fire, Poisoned (2+)
      kraken: 30" 4 4 Rapid Fire
      vengeance: 18" 4 3 Rapid Fire, Gets Hot
    text: Each time that the squad fires, all its boltguns and combi-weapons may use one of these.
  Stormstrike Missile: 72" 8 2 Heavy 1, Concussive, One Use Only
  Thunderfire Shells:
    profile:
      surface: 60" 6 5 Heavy 4, Barrage, Blast
      airburst: 60" 5 6 Heavy 4, Barrage, Blast, Ignores Cover
      subterranean: 60" 4 - Heavy 4, Barrage, Blast, Tremor
    text: A unit hit by a Tremor shell moves as if in difficult terrain in its next turn, and a vehicle tests for dangerous terrain.
  Twin-linked Assault Cannon: 24" 6 4 Heavy 4, Rending, Twin-linked
  Twin-linked Autocannon: 48" 7 4 Heavy 2, Twin-linked
  Twin-linked Boltgun: 24" 4 5 Rapid Fire, Twin-linked
  Twin-linked Flamer: Template 4 5 Assault 1, Twin-linked
  Twin-linked Heavy Bolter: 36" 5 4 Heavy 3, Twin-linked
  Twin-linked Heavy Flamer: Template 5 4 Assault 1, Twin-linked
  Twin-linked Lascannon: 48" 9 2 Heavy 1, Twin-linked
  Twin-linked Meltagun: 12" 8 1 Assault 1, Melta, Twin-linked
  Twin-linked Multi-melta: 24" 8 1 Heavy 1, Melta, Twin-linked
  Twin-linked Plasma Cannon: 36" 7 2 Heavy 1, Blast, Gets Hot, Twin-linked
  Twin-linked Plasma Gun: 24" 7 2 Rapid Fire, Gets Hot, Twin-linked
  Typhoon Missile Launcher:
    profile:
      frag: 48" 4 6 Heavy 2, Blast
      krak: 48" 8 3 Heavy 2
  Whirlwind Multiple Missile Launcher:
    profile:
      vengeance: 12-48" 5 4 Ordnance 1, Barrage, Large Blast
      castellan: 12-48" 4 5 Ordnance 1, Barrage, Ignores Cover, Large Blast

  Crozius Arcanum: '- +2 4 Melee, Concussive'
  Relic Blade: '- +2 3 Melee, Two-handed'
  Seismic Hammer: '- x2 1 Melee, Concussive, Specialist Weapon, Unwieldy'
  Servo-arm: '- x2 1 Melee, Specialist Weapon, Unwieldy'
  Siege Drill: '- 9 2 Melee, Armourbane, Specialist Weapon'

  Heavy Bolter Sponsons: {wargear: 2 x Heavy Bolter}
  Hurricane Bolter Sponsons: {wargear: 2 x Hurricane Bolter}
  Lascannon Sponsons: {wargear: 2 x Lascannon}
  Lascannon and Twin-linked Plasma Gun: {wargear: [Lascannon, Twin-linked Plasma Gun]}
  Pair of Lightning Claws: {wargear: 2 x Lightning Claw}
  Thunder Hammer and Storm Shield: {wargear: [Thunder Hammer, Storm Shield]}

  # Chapter Relics
  The Burning Blade:
    unique: true
    profile: '- +3 2 Melee, Blind, Incandescent'
    text: After each Assault phase in which he used it, on a roll of 1 the bearer takes a hit of Strength 4 and AP 2.
  The Primarch's Wrath:
    unique: true
    profile: 24" 4 4 Salvo 3/5, Master-crafted, Shred
  Teeth of Terra:
    unique: true
    profile: '- +2 3 Melee, Rampage, Specialist Weapon, Strikedown'

  # The weapons of named characters
  Black Sword: '- User 2 Melee, Master-crafted'
  Dorn's Arrow: 24" 4 4 Assault 4
  Fist of Dorn: '- 10 1 Melee, Concussive, Master-crafted, Specialist Weapon, Unwieldy'
  Gauntlets of Ultramar:
    profile:
      shooting: 24" 4 2 Assault 2
      melee: '- x2 2 Melee, Unwieldy'
    text: A pair, so they give the bonus attack for two weapons.
  Infernus:
    profile:
      boltgun: 24" 1 5 Rapid Fire, Master-crafted, Poisoned (2+)
      flamer: Template 4 5 Assault 1, Master-crafted, One Use Only
  Moonfang:
    profile: "- User 3 Melee, Prey's Bane"
    text: A 6 to wound causes Instant Death.
  Quietus: 36" X 5 Heavy 2, Sniper
  Rod of Tigurius: '- +2 4 Melee, Concussive, Force, Master-crafted, Soul Blaze'
  Sword of the High Marshals:
    profile: '- User 3 Melee, Legacy of Dorn, Master-crafted'
    text: Helbrecht gains D3 Attacks for charging, not 1.
  Talassarian Tempest Blade:
    profile: '- User 3 Melee, Coup de Grâce'
    text: Sicarius may give up his attacks for a single blow with 2 more Strength and Instant Death.
  The Gauntlet of the Forge: Template 5 4 Assault 1
  The Raven's Talons: '- User 3 Melee, Master-crafted, Rending, Shred, Specialist Weapon'
  The Spear of Vulkan: '- +2 3 Melee, Master-crafted, Two-handed'

wargear:
  Scout Armour: A 4+ armour save.
  Power Armour: A 3+ armour save.
  Artificer Armour:
    text: A 2+ armour save.
    changes: {Save: 2+}
  Terminator Armour:
    text: A 2+ armour save and a 5+ invulnerable save. The wearer cannot make Sweeping Advances.
    changes: {Save: 2+/5++}
    rules: [Bulky, Deep Strike, Relentless]
  Combat Shield: {text: A 6+ invulnerable save., changes: {Save: 6++}}
  Iron Halo: {text: A 4+ invulnerable save., changes: {Save: 4++}}
  Rosarius: {text: A 4+ invulnerable save., changes: {Save: 4++}}
  Storm Shield:
    text: A 3+ invulnerable save. The bearer never gains the bonus attack for two weapons.
    changes: {Save: 3++}

  Jump Pack:
    text: The wearer is Jump Infantry.
    becomes: [Jump, Infantry]
  Jump Packs:
    text: The whole squad is Jump Infantry.
    becomes: [Jump, Infantry]
  No Jump Packs:
    text: The squad is Infantry, and may have a Rhino or a Drop Pod for nothing.
    becomes: Infantry
  Space Marine Bike:
    text: The rider's unit type is Bike, and he gains 1 Toughness.
    becomes: Bike
    changes: {T: +1}
    wargear: Twin-linked Boltgun
  Space Marine Bikes:
    text: The whole squad's unit type is Bike. Each model gains 1 Toughness and a twin-linked boltgun.
    profile: 24" 4 5 Rapid Fire, Twin-linked
    becomes: Bike
    changes: {T: +1}

  Mastery Level 2: {mastery: 2}
  Veteran Sergeant: {changes: {A: +1, LD: +1}}
  Venerable Dreadnought: {changes: {WS: +1, BS: +1}, rules: Venerable}
  Sergeant Chronus:
    unique: true
    text: >
      His tank has Ballistic Skill 5 and ignores Crew Shaken and Crew Stunned. If it is destroyed he
      may climb out and fight on with a bolt pistol and a servo-arm (WS 4, BS 5, S 4, T 4, W 1, I 4,
      A 2, LD 9, Save 3+).
    changes: {BS: 5}
    rules: It Will Not Die

  Auspex: In place of shooting, worsens the cover save of one enemy unit within 12" by 1 for the phase.
  Camo Cloaks: Improve cover saves by 1, to 6+ in the open.
  Chapter Banner: Friendly units of the Chapter within 12" re-roll failed Morale and Pinning tests. The bearer's unit gains 1 Attack a model.
  Cluster Mines: Secretly mine one piece of area terrain. The first enemy unit to enter it takes 2D6 hits of Strength 4.
  Company Standard: Friendly units of the Chapter within 12" re-roll failed Morale and Pinning tests.
  Digital Weapons: Re-roll one failed wound in each Assault phase.
  Hood of Hellfire: A psychic hood that also re-rolls failed Psychic tests.
  Kesare's Mantle: {text: A 3+ invulnerable save., changes: {Save: 3++}}
  Locator Beacon: Friendly units that Deep Strike within 6" do not scatter, if the beacon began the turn on the table.
  Narthecium:
    text: While the Apothecary lives, his whole unit has Feel No Pain.
    rules: Feel No Pain
  Omniscope:
    text: The sergeant's sight.
    rules: [Night Vision, Split Fire]
  Servo-harness: {wargear: [2 x Servo-arm, Plasma Cutter, Flamer]}
  Signum: In place of shooting, the bearer gives one model in his unit Ballistic Skill 5 for the phase.
  Teleport Homer: Friendly units in Terminator armour that Deep Strike within 6" do not scatter, if the homer began the turn on the table.

  Ceramite Plating: Melta weapons roll no extra die against this vehicle.
  Frag Assault Launchers: A unit that charges in the turn that it leaves this vehicle counts as having assault grenades.
  Ironclad Assault Launchers: The bearer keeps its Initiative when it charges through cover, and enemies gain no bonus attack for charging it.
  Jamming Beacon: Enemy units that Deep Strike within 12" roll twice as many dice to scatter.
  Siege Shield: The vehicle passes Dangerous Terrain tests.

  # Chapter Relics
  The Armour Indomitus:
    unique: true
    text: A 2+ armour save and a 6+ invulnerable save, which is 2+ for one phase a game.
    changes: {Save: 2+/6++}
    rules: Relentless
  The Shield Eternal:
    unique: true
    text: A storm shield, with its 3+ invulnerable save.
    changes: {Save: 3++}
    rules: [Adamantium Will, Eternal Warrior]
  Standard of the Emperor Ascendant:
    unique: true
    text: >
      Friendly units of the Chapter within 12" re-roll failed Morale and Pinning tests, and those
      within 6" have Hatred and add 1 to their combat result. The bearer's unit causes Fear.

  # The wargear of named characters
  Armour of Antilochus:
    text: Terminator armour with a teleport homer. Calgar may still make Sweeping Advances.
    changes: {Save: 2+/5++}
    rules: [Bulky, Deep Strike, Relentless]
  Armour of Faith: {text: A 2+ armour save and a 4+ invulnerable save., changes: {Save: 2+/4++}}
  Mantle of the Suzerain:
    text: A 2+ armour save.
    rules: Feel No Pain
  Moondrakkan:
    text: A Space Marine bike whose Hammer of Wrath makes D3 hits.
    becomes: Bike
    changes: {T: +1}
    wargear: Twin-linked Boltgun

rules:
  Chapter Tactics: The unit has the benefits of the Chapter that its detachment belongs to.
  Combat Squads: Before deployment a squad of ten may split into two units of five for the whole game. Both may share a transport. A full Bike Squad splits into five bikes, and three with the Attack Bike.

  Aid Unlooked For: The unit always arrives by Deep Strike, and may re-roll its scatter.
  Battle-forged Heroes: One Tactical Squad in the detachment gains Counter-attack, Infiltrate, Scout or Tank Hunters.
  Blessing of the Omnissiah: In place of shooting, restores a Hull Point, a weapon or the movement of a vehicle in contact on a 5+. Add 1 for a servo-harness, and 1 for each Servitor with a servo-arm.
  Bolster Defences: Before the game, improves by 1 the cover save of one piece of terrain in your deployment zone that no army paid for.
  Crusade of Wrath: Once a game, all Black Templars have Fleet and Hatred for one Assault phase.
  Decimator Protocols: The model may fire two weapons in a turn.
  Drop Pod Assault: Pods arrive by Deep Strike. Half of them, rounded up, come in your first turn, and the rest roll as usual. Passengers must get out at once.
  Escort Craft: May be paired in reserve with a unit that neither Deep Strikes nor Outflanks. They arrive on one roll, within 6" of each other.
  Eye of Vengeance: Telion chooses the victim of each of his shots, except Snap Shots.
  Flaming Projectiles: The unit's shooting has Ignores Cover.
  Gift of Prescience: You may re-roll reserve rolls for units of his detachment, successful or not.
  God of War: One Combat Doctrine may be used twice. Ultramarines may choose to pass or fail Morale tests. As Warlord, Calgar rolls three traits and keeps one.
  Graviton: Wounds on a roll that equals or beats the target's armour save, and always on a 6. On a 6 a vehicle is Immobilised and loses a Hull Point. Buildings are unharmed.
  Heroic Intervention: The unit suffers nothing for a disordered charge, and its sergeant passes the test for a Glorious Intervention.
  Hold the Line: While Kantor is the Warlord, Sternguard of his detachment are scoring units.
  Honour or Death: The model must issue and accept challenges whenever it can.
  Icon of Obstinacy: Imperial Fists within 12" re-roll failed Morale and Pinning tests.
  Immobile: Once it has landed, the vehicle counts as Immobilised, without losing a Hull Point.
  Inertial Guidance System: If it would scatter onto models or impassable terrain, it stops just short.
  Lord of the Armoury: His detachment may take Dreadnoughts of either kind as Heavy Support as well as Elites.
  Master of the Hunt: While Khan is the Warlord, White Scars on bikes or with a Dedicated Transport have Scout.
  Master Psyker: May re-roll any of the dice that generate his powers.
  Mindlock: Unless a Techmarine, a Master of the Forge or their own Chaplain is with them, they stand idle for the turn on a roll of 1 to 3.
  Oath of Rynn: Friendly Crimson Fists within 12" of Kantor gain 1 Attack. This does not add to a Chapter Banner.
  Relics of Helsreach: Black Templars within 6" of a Cenobyte Servitor have Feel No Pain.
  Repair: In place of shooting, an Immobilised Rhino frees itself on a 6.
  Rites of Battle: Ultramarines may use Sicarius's Leadership for Morale and Pinning tests.
  See, But Remain Unseen: Before deployment, Shrike may join only Jump Infantry.
  Skies of Fury: After it has moved more than 6", passengers may drop out by Deep Strike anywhere along its path. If they scatter, each tests for dangerous terrain.
  Slayer of Champions: He must issue and accept challenges. In one he either fights two-handed with 2 more Strength and Unwieldy, or causes Instant Death on a 6 to wound.
  Surprise Attack: While Sicarius is the Warlord, add 1 to your reserve rolls.
  The Forgefather: While Vulkan is the Warlord, his detachment's meltaguns, combi-meltas and multi-meltas are Master-crafted.
  Titanic Might: Calgar re-rolls failed armour penetration in combat, and may re-roll glancing hits.
  Unmatched Zeal: Black Templars within 6" of Grimaldus have Zealot.
  Unyielding Spectres: A 3+ invulnerable save. No Independent Character may join the unit.
  Venerable: You may have the opponent re-roll a roll on the Vehicle Damage table against it.
  Voice of Experience: In place of shooting, Telion lends his Ballistic Skill to one model in his unit.

  # Warlord Traits
  Angel of Death: Warlord Trait 1. The Warlord and his unit cause Fear.
  The Imperium's Sword: Warlord Trait 2. Once a game, the Warlord and his unit have Furious Charge for a turn.
  Storm of Fire: Warlord Trait 3. Once a game, one unit from this codex within 12" of the Warlord re-rolls its misses for a Shooting phase.
  Rites of War: Warlord Trait 4. Units of the Warlord's detachment use his Leadership for Morale tests.
  Iron Resolve: Warlord Trait 5. Add 1 to the result of a combat that the Warlord is in.
  Champion of Humanity: Warlord Trait 6. Score D3 more Victory Points if the Warlord kills the enemy Warlord in a challenge.

codex rules:
  - rule: Battle-forged Heroes
    in: detachment
    units: Tactical Squad
    up to: 1
    grants: [Infiltrate, Scout]
  - rule: Master of the Hunt
    while: Warlord
    in: detachment
    units: [Bike, with Dedicated Transport]
    grants: Scout
  - {rule: "See, But Remain Unseen", joins only: Jump + Infantry}
  - {rule: Unyielding Spectres, enforced by: traits}
  - rule: [Chapter Tactics (Black Templars), Chapter Tactics (Raven Guard), Lord of the Armoury]
    enforced by: data
