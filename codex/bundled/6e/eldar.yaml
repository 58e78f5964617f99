# The 2013 codex, without Forge World. The summaries are reminders in our own words.
codex: Eldar
system: Warhammer 40,000 6th Edition
edition: 6e
revision: 2
authors: Army Builder

# Stat lines: WS BS S T W I A LD Save
# Vehicles:   BS Front Side Rear HP
# Walkers:    WS BS S Front Side Rear I A HP

units:
  # ---------------------------------------------------------------------------------------- HQ

  Autarch:
    role: HQ
    points: 70
    type: [Infantry, Character]
    stats: 6 6 3 3 3 6 3 10 3+
    rules: [Ancient Doom, Battle Focus, Fleet, Independent Character, The Path of Strategy]
    wargear: [Heavy Aspect Armour, Forceshield, Shuriken Pistol, Haywire Grenades, Plasma Grenades]
    options:
      - name: Mobility
        one of: [Swooping Hawk Wings +15, Warp Jump Generator +15, Eldar Jetbike +15]
      - {name: Helmet, one of: [Banshee Mask +5, Mandiblasters +10]}
      - name: Weapons
        up to: 2
        different: true
        take:
          - Scorpion Chainsword +3
          - Avenger Shuriken Catapult +5
          - Lasblaster +5
          - Death Spinner +10
          - Fusion Gun +10
          - {item: Laser Lance +10, needs: Eldar Jetbike}
          - Power Weapon +15
          - Reaper Launcher +25
      - Remnants of Glory

  Farseer:
    role: HQ
    points: 100
    type: [Infantry, Character]
    stats: 5 5 3 3 3 5 1 10 -
    mastery: 3
    disciplines: [Divination, Runes of Fate, Telepathy]
    rules: [Ancient Doom, Battle Focus, Fleet, Independent Character, Psyker, Runes of Fate]
    wargear: [Rune Armour, Ghosthelm, Shuriken Pistol]
    options:
      - {replace: Witchblade, with: Singing Spear +5}
      - Runes of Warding +10
      - Runes of Witnessing +15
      - Eldar Jetbike +15
      - Remnants of Glory

  Spiritseer:
    role: HQ
    points: 70
    type: [Infantry, Character]
    stats: 5 5 3 3 2 5 1 9 -
    mastery: 2
    disciplines: [Runes of Battle, Telepathy]
    rules:
      - Ancient Doom
      - Battle Focus
      - Fleet
      - Independent Character
      - Psyker
      - Runes of Battle
      - Spirit Mark
    wargear: [Rune Armour, Witch Staff, Shuriken Pistol]
    options: Remnants of Glory

  Avatar of Khaine:
    role: HQ
    unique: true
    points: 195
    type: [Monstrous Creature, Character]
    stats: 10 10 6 6 5 10 5 10 3+
    rules: [Ancient Doom, Battle Focus, Daemon, Fearless, Fleet, Khaine Awakened, Molten Body]
    wargear: The Wailing Doom
    options:
      name: Exarch Powers
      up to: 2
      different: true
      take:
        - Night Vision +5
        - Crushing Blow +10
        - Fast Shot +10
        - Monster Hunter +10
        - Marksman's Eye +15
        - Disarming Strike +20

  Eldrad Ulthran:
    role: HQ
    unique: true
    points: 205
    type: [Infantry, Character]
    stats: 5 5 3 4 3 5 1 10 -
    mastery: 4
    disciplines: [Divination, Runes of Fate, Telepathy]
    rules:
      - Ancient Doom
      - Battle Focus
      - Fleet
      - Independent Character
      - Psyker
      - Runes of Fate
      - Warlord Trait (An Eye on Distant Events)
    wargear:
      - Armour of the Last Runes
      - Staff of Ulthamar
      - Witchblade
      - Shuriken Pistol
      - Ghosthelm
      - Runes of Warding
      - Runes of Witnessing

  Prince Yriel:
    role: HQ
    unique: true
    points: 140
    type: [Infantry, Character]
    stats: 6 6 3 3 4 7 4 10 3+
    rules:
      - Ancient Doom
      - Battle Focus
      - Fleet
      - Independent Character
      - The Path of Strategy
      - Warlord Trait (Ambush of Blades)
    wargear:
      [Heavy Aspect Armour, Forceshield, The Spear of Twilight, The Eye of Wrath, Plasma Grenades]

  Illic Nightspear:
    role: HQ
    unique: true
    points: 140
    type: [Infantry, Character]
    stats: 6 9 3 3 3 6 3 10 5+
    rules:
      - Ancient Doom
      - Battle Focus
      - Fearless
      - Fleet
      - Hatred (Necrons)
      - Independent Character
      - Infiltrate
      - Preferred Enemy (Necrons)
      - Sharpshot
      - Shrouded
      - Walker of the Hidden Path
      - Warlord Trait (Mark of the Incomparable Hunter)
    wargear: [Mesh Armour, Voidbringer, Power Sword, Shuriken Pistol]

  Asurmen:
    role: HQ
    unique: true
    warlord: must
    points: 220
    type: [Infantry, Character]
    stats: 7 7 4 4 3 7 4 10 2+
    rules:
      - Ancient Doom
      - Battle Focus
      - Counter-attack
      - Eternal Warrior
      - Fearless
      - Fleet
      - Independent Character
      - Warlord Trait (Hand of Asuryan)
    wargear:
      - Phoenix Armour
      - The Sword of Asur
      - Twin-linked Avenger Shuriken Catapult
      - Battle Fortune
      - Shield of Grace

  Jain Zar:
    role: HQ
    unique: true
    points: 200
    type: [Infantry, Character]
    stats: 7 7 4 4 3 7 4 10 2+
    rules:
      - Acrobatic
      - Ancient Doom
      - Battle Focus
      - Eternal Warrior
      - Fear
      - Fearless
      - Fleet
      - Independent Character
      - Warlord Trait (Falcon's Swiftness)
    wargear:
      - Phoenix Armour
      - Blade of Destruction
      - The Silent Death
      - Mask of Jain Zar
      - Disarming Strike

  Karandras:
    role: HQ
    unique: true
    points: 230
    type: [Infantry, Character]
    stats: 7 7 4 4 3 7 4 10 2+
    rules:
      - Ancient Doom
      - Battle Focus
      - Eternal Warrior
      - Fearless
      - Fleet
      - Independent Character
      - Infiltrate
      - Monster Hunter
      - Move Through Cover
      - Night Vision
      - Stealth
      - Warlord Trait (Ambush of Blades)
    wargear:
      - Phoenix Armour
      - Scorpion Chainsword
      - Scorpion's Claw
      - The Scorpion's Bite
      - Plasma Grenades
      - Stalker

  Fuegan:
    role: HQ
    unique: true
    points: 220
    type: [Infantry, Character]
    stats: 7 7 4 4 3 7 4 10 2+
    rules:
      - Ancient Doom
      - Battle Focus
      - Eternal Warrior
      - Fearless
      - Feel No Pain
      - Fleet
      - Independent Character
      - Unquenchable Resolve
      - Warlord Trait (Mark of the Incomparable Hunter)
    wargear: [Phoenix Armour, Fire Axe, Firepike, Melta Bombs, Crushing Blow, Fast Shot]

  Baharroth:
    role: HQ
    unique: true
    points: 195
    type: [Jump, Infantry, Character]
    stats: 7 7 4 4 3 7 4 10 2+
    rules:
      - Ancient Doom
      - Battle Focus
      - Eternal Warrior
      - Fearless
      - Fleet
      - Herald of Victory
      - Hit & Run
      - Independent Character
      - Night Vision
      - Skyleap
      - Sun's Brilliance
      - Warlord Trait (Falcon's Swiftness)
    wargear:
      - Phoenix Armour
      - The Shining Blade
      - Hawk's Talon
      - Swooping Hawk Wings
      - Grenade Pack
      - Haywire Grenades
      - Plasma Grenades

  Maugan Ra:
    role: HQ
    unique: true
    points: 195
    type: [Infantry, Character]
    stats: 7 7 4 4 3 7 4 10 2+
    rules:
      - Ancient Doom
      - Battle Focus
      - Eternal Warrior
      - Fearless
      - Fleet
      - Hatred (Chaos Daemons)
      - Independent Character
      - Night Vision
      - Relentless
      - Warlord Trait (Mark of the Incomparable Hunter)
    wargear: [Phoenix Armour, The Maugetar, Fast Shot, Marksman's Eye]

  # A Warlock who leaves takes nothing from the unit's entry, so he lists all that he has.
  Warlock Council:
    role: No Force Org Slot
    limit: 1
    not in: [Allied Detachment, Fortification]
    type: [Infantry, Character]
    rules: Warlock Council
    models:
      Warlock:
        number: 1-10
        points: 35
        stats: 4 4 3 3 1 5 1 8 -
        mastery: 1
        disciplines: Runes of Battle
        rules: [Ancient Doom, Battle Focus, Fleet, Psyker, Runes of Battle]
        detaches: true
        joins only:
          - Guardian Defenders
          - Storm Guardians
          - Windrider Jetbike Squadron
          - Vaul's Wrath Support Battery
        wargear: [Rune Armour, Shuriken Pistol]
        options: [{replace: Witchblade, with: Singing Spear +5}, Eldar Jetbike +15]

  # ------------------------------------------------------------------------------------ Troops

  Dire Avengers:
    role: Troops
    type: Infantry
    rules: [Ancient Doom, Battle Focus, Counter-attack, Fleet]
    wargear: [Avenger Shuriken Catapult, Plasma Grenades]
    models:
      Dire Avenger: {number: 5-10, points: 13, stats: 4 4 3 3 1 5 1 9 4+, wargear: Aspect Armour}
      Exarch:
        replaces: Dire Avenger
        points: 23
        type: Character
        stats: 5 5 3 3 1 6 2 9 3+
        wargear: Heavy Aspect Armour
        options:
          - replace: Avenger Shuriken Catapult
            with:
              - Twin-linked Avenger Shuriken Catapult +5
              - Power Weapon and Shuriken Pistol +15
              - Diresword and Shuriken Pistol +20
              - Power Weapon and Shimmershield +20
          - name: Exarch Powers
            up to: 2
            different: true
            take: [Disarming Strike +10, Shield of Grace +10, Battle Fortune +15]
    transports: Wave Serpent

  Guardian Defenders:
    role: Troops
    type: Infantry
    rules: [Ancient Doom, Battle Focus, Fleet]
    models:
      Guardian:
        number: 10-20
        points: 9
        stats: 4 4 3 3 1 5 1 8 5+
        wargear: [Mesh Armour, Shuriken Catapult, Plasma Grenades]
      Heavy Weapon Platform:
        number: 0-1 per 10 Guardians
        stats: '- - - 5 1 - - - 3+'
        rules: Weapon Platform
        options: {name: Weapon, pick: Heavy Weapons}
    transports: Wave Serpent

  Storm Guardians:
    role: Troops
    type: Infantry
    rules: [Ancient Doom, Battle Focus, Fleet]
    wargear: [Mesh Armour, Plasma Grenades]
    models:
      Guardian: {number: 10-20, points: 9, stats: 4 4 3 3 1 5 1 8 5+}
    options:
      replace: Shuriken Pistol and Chainsword
      for each: Guardian
      with:
        - {name: Special weapons, up to: 2, take: [Flamer +5, Fusion Gun +10]}
        - {item: Power Sword +15, up to: 2}
    transports: Wave Serpent

  Windrider Jetbike Squadron:
    role: Troops
    type: Eldar Jetbike
    rules: [Ancient Doom, Battle Focus]
    models:
      Windrider Guardian: {number: 3-10, points: 17, stats: 4 4 3 4 1 5 1 8 3+}
    options:
      replace: Twin-linked Shuriken Catapult
      for each: model
      with: {item: Shuriken Cannon +10, up to: 1 per 3 models}

  Rangers:
    role: Troops
    type: Infantry
    rules: [Ancient Doom, Battle Focus, Fleet, Infiltrate, Move Through Cover, Stealth]
    wargear: [Mesh Armour, Ranger Long Rifle, Shuriken Pistol]
    models:
      Ranger: {number: 5-10, points: 12, stats: 4 4 3 3 1 5 1 8 5+}
    options: {item: Pathfinders +13 per model, needs: Illic Nightspear}

  # ------------------------------------------------------------------------------------ Elites

  Howling Banshees:
    role: Elites
    type: Infantry
    rules: [Acrobatic, Ancient Doom, Battle Focus, Fleet]
    wargear: [Banshee Mask, Power Sword, Shuriken Pistol]
    models:
      Howling Banshee: {number: 5-10, points: 15, stats: 4 4 3 3 1 5 1 9 4+, wargear: Aspect Armour}
      Exarch:
        replaces: Howling Banshee
        points: 25
        type: Character
        stats: 5 5 3 3 1 6 2 9 3+
        wargear: Heavy Aspect Armour
        options:
          - {replace: Power Sword, with: [Triskele +5, Executioner +10, Mirrorswords +10]}
          - name: Exarch Powers
            up to: 2
            different: true
            take: [Fear +5, Disarming Strike +10, Stalker +10]
    transports: Wave Serpent

  Striking Scorpions:
    role: Elites
    type: Infantry
    rules: [Ancient Doom, Battle Focus, Fleet, Infiltrate, Move Through Cover, Stealth]
    wargear:
      [Heavy Aspect Armour, Scorpion Chainsword, Shuriken Pistol, Mandiblasters, Plasma Grenades]
    models:
      Striking Scorpion: {number: 5-10, points: 17, stats: 4 4 3 3 1 5 1 9 3+}
      Exarch:
        replaces: Striking Scorpion
        points: 27
        type: Character
        stats: 5 5 3 3 1 6 2 9 3+
        options:
          - {replace: Scorpion Chainsword, with: [Biting Blade +5, Chainsabres +10]}
          - {replace: Shuriken Pistol, with: Scorpion's Claw +30, unless: Chainsabres}
          - name: Exarch Powers
            up to: 2
            different: true
            take: [Monster Hunter +5, Crushing Blow +10, Stalker +10]
    transports: Wave Serpent

  Fire Dragons:
    role: Elites
    type: Infantry
    rules: [Ancient Doom, Battle Focus, Fleet]
    wargear: [Heavy Aspect Armour, Fusion Gun, Melta Bombs]
    models:
      Fire Dragon: {number: 5-10, points: 22, stats: 4 4 3 3 1 5 1 9 3+}
      Exarch:
        replaces: Fire Dragon
        points: 32
        type: Character
        stats: 5 5 3 3 1 6 2 9 3+
        options:
          - {replace: Fusion Gun, with: [Dragon's Breath Flamer, Firepike +15]}
          - name: Exarch Powers
            up to: 2
            different: true
            take: [Iron Resolve +5, Crushing Blow +10, Fast Shot +10]
    transports: Wave Serpent

  Wraithguard:
    role: Elites
    other roles: {role: Troops, needs: Spiritseer}
    type: Infantry
    rules: [Ancient Doom, Bulky, Fearless]
    models:
      Wraithguard: {number: 5-10, points: 32, stats: 4 4 5 6 1 4 1 10 3+}
    options: {replace: Wraithcannon, with: D-scythe +10 per model}
    transports: Wave Serpent

  Wraithblades:
    role: Elites
    other roles: {role: Troops, needs: Spiritseer}
    type: Infantry
    rules: [Ancient Doom, Bulky, Fearless]
    models:
      Wraithblade: {number: 5-10, points: 32, stats: 4 4 5 6 1 4 1 10 3+}
    options: {replace: Ghostswords, with: Ghost Axe and Forceshield}
    transports: Wave Serpent

  Harlequin Troupe:
    role: Elites
    type: Infantry
    rules: [Fleet, Furious Charge, Hit & Run]
    wargear: [Flip Belt, Holo-suit]
    models:
      Harlequin: {number: 5-10, points: 18, stats: 5 4 3 3 1 6 2 9 -}
      Troupe Master:
        replaces: Harlequin
        points: 38
        type: Character
        stats: 5 4 3 3 1 6 3 10 -
        wargear: Shuriken Pistol
        options: {replace: Close Combat Weapon, with: [Harlequin's Kiss, Power Weapon]}
      Shadowseer:
        replaces: Harlequin
        points: 48
        type: Character
        stats: 5 4 3 3 1 6 2 9 -
        mastery: 1
        disciplines: Veil of Tears
        rules: [Psyker, Veil of Tears]
        wargear: [Shuriken Pistol, Hallucinogen Grenades]
        options: {replace: Close Combat Weapon, with: Harlequin's Kiss +4}
      Death Jester:
        replaces: Harlequin
        points: 28
        type: Character
        stats: 5 4 3 3 1 6 2 9 -
        wargear: Shrieker Cannon
    options:
      - {replace: Close Combat Weapon, for each: Harlequin, with: Harlequin's Kiss +4}
      - {replace: Shuriken Pistol, for each: Harlequin, with: {item: Fusion Pistol +10, up to: 2}}

  # ------------------------------------------------------------------------------- Fast Attack

  Swooping Hawks:
    role: Fast Attack
    type: [Jump, Infantry]
    rules: [Ancient Doom, Battle Focus, Fleet, Herald of Victory, Skyleap]
    wargear: [Swooping Hawk Wings, Lasblaster, Grenade Pack, Haywire Grenades, Plasma Grenades]
    models:
      Swooping Hawk: {number: 5-10, points: 16, stats: 4 4 3 3 1 5 1 9 4+, wargear: Aspect Armour}
      Exarch:
        replaces: Swooping Hawk
        points: 26
        type: Character
        stats: 5 5 3 3 1 6 2 9 3+
        wargear: Heavy Aspect Armour
        options:
          - {replace: Lasblaster, with: [Hawk's Talon +10, Sunrifle +15]}
          - Power Weapon +10
          - name: Exarch Powers
            up to: 2
            different: true
            take: [Night Vision +5, Marksman's Eye +10, Hit & Run +15]

  Warp Spiders:
    role: Fast Attack
    type: [Jet Pack, Infantry]
    rules: [Ancient Doom, Battle Focus, Fleet, Hit & Run]
    wargear: [Heavy Aspect Armour, Warp Jump Generator, Death Spinner]
    models:
      Warp Spider: {number: 5-10, points: 19, stats: 4 4 3 3 1 5 1 9 3+}
      Exarch:
        replaces: Warp Spider
        points: 29
        type: Character
        stats: 5 5 3 3 1 6 2 9 3+
        options:
          - {replace: Death Spinner, with: [Twin-linked Death Spinner +5, Spinneret Rifle +15]}
          - Powerblades +20
          - name: Exarch Powers
            up to: 2
            different: true
            take: [Fast Shot +10, Marksman's Eye +10, Stalker +10]

  Shining Spears:
    role: Fast Attack
    type: Eldar Jetbike
    rules: [Ancient Doom, Battle Focus, Outflank, Skilled Rider]
    wargear: [Heavy Aspect Armour, Laser Lance, Twin-linked Shuriken Catapult]
    models:
      Shining Spear: {number: 3-9, points: 25, stats: 4 4 3 4 1 5 1 9 3+}
      Exarch:
        replaces: Shining Spear
        points: 35
        type: Character
        stats: 5 5 3 4 1 6 2 9 3+
        options:
          - {replace: Laser Lance, with: [Power Weapon, Star Lance +10]}
          - name: Exarch Powers
            up to: 2
            different: true
            take: [Monster Hunter +5, Disarming Strike +10, Hit & Run +15]

  Crimson Hunter:
    role: Fast Attack
    points: 160
    type: [Vehicle, Flyer]
    stats: 4 10 10 10 3
    must reserve: reserve
    rules: [Skyhunter, Vector Dancer]
    wargear: Pulse Laser
    options:
      - {item: Exarch +20, options: [Night Vision +5, Marksman's Eye +10]}
      - {replace: Two Bright Lances, with: {item: Two Starcannons, needs: Exarch}}

  Hemlock Wraithfighter:
    role: Fast Attack
    points: 185
    type: [Vehicle, Flyer]
    stats: 4 10 10 10 3
    must reserve: reserve
    mastery: 1
    disciplines: Telepathy
    rules: [Psychic Pilot, Terrify, Vector Dancer]
    wargear: [2 x Heavy D-scythe, Mindshock Pod, Spirit Stones]

  Vyper Squadron:
    role: Fast Attack
    type: [Vehicle, Fast, Open-topped, Skimmer]
    models:
      Vyper:
        number: 1-3
        points: 50
        stats: 4 10 10 10 2
        options:
          - {replace: Shuriken Cannon, with: Turret Weapons}
          - {replace: Twin-linked Shuriken Catapult, with: Shuriken Cannon +10}
          - Vehicle Equipment

  # ----------------------------------------------------------------------------- Heavy Support

  Dark Reapers:
    role: Heavy Support
    type: Infantry
    rules: [Ancient Doom, Slow and Purposeful]
    wargear: [Heavy Aspect Armour, Reaper Launcher, Reaper Rangefinder]
    models:
      Dark Reaper: {number: 3-10, points: 30, stats: 4 4 3 3 1 5 1 9 3+}
      Exarch:
        replaces: Dark Reaper
        points: 40
        type: Character
        stats: 5 5 3 3 1 6 2 9 3+
        options:
          - replace: Reaper Launcher
            with:
              - Shuriken Cannon
              - Reaper Launcher with Starshot Missiles +8
              - {item: Eldar Missile Launcher +10, options: Flakk Missiles +10}
              - Tempest Launcher +20
          - name: Exarch Powers
            up to: 2
            different: true
            take: [Night Vision +5, Fast Shot +10, Marksman's Eye +10]
    options: Starshot Missiles +8 per Dark Reaper
    transports: Wave Serpent

  Vaul's Wrath Support Battery:
    role: Heavy Support
    type: Artillery
    rules: [Ancient Doom, Battle Focus, Fleet]
    models:
      Support Weapon:
        number: 1-3
        points: 30
        stats: '- - - 7 2 - - - 3+'
        wargear: 2 x Guardian Crew
        options: {replace: Shadow Weaver, with: [Vibro Cannon, D-cannon +25]}

  Falcon:
    role: Heavy Support
    points: 125
    type: [Vehicle, Fast, Skimmer, Tank, Transport]
    stats: 4 12 12 10 3
    transport: {seats: 6, bulky: false}
    wargear: Pulse Laser
    options:
      - {replace: Shuriken Cannon, with: Turret Weapons}
      - {replace: Twin-linked Shuriken Catapult, with: Shuriken Cannon +10}
      - Vehicle Equipment

  Fire Prism:
    role: Heavy Support
    points: 125
    type: [Vehicle, Fast, Skimmer, Tank]
    stats: 4 12 12 10 3
    wargear: Prism Cannon
    options:
      - {replace: Twin-linked Shuriken Catapult, with: Shuriken Cannon +10}
      - Vehicle Equipment

  Night Spinner:
    role: Heavy Support
    points: 115
    type: [Vehicle, Fast, Skimmer, Tank]
    stats: 4 12 12 10 3
    wargear: Doomweaver
    options:
      - {replace: Twin-linked Shuriken Catapult, with: Shuriken Cannon +10}
      - Vehicle Equipment

  War Walker Squadron:
    role: Heavy Support
    type: [Vehicle, Walker, Open-topped]
    rules: [Ancient Doom, Battle Focus, Fleet, Scout]
    wargear: Power Field
    models:
      War Walker:
        number: 1-3
        points: 60
        stats: 4 4 5 10 10 10 4 2 2
        options:
          - name: Weapons
            up to: 2-2
            take:
              - Shuriken Cannon
              - Bright Lance +5
              - Scatter Laser +5
              - Starcannon +5
              - {item: Eldar Missile Launcher +15, options: Flakk Missiles +10}
          - Vehicle Equipment

  Wraithlord:
    role: Heavy Support
    points: 120
    type: [Monstrous Creature, Character]
    stats: 4 4 8 8 3 4 3 10 3+
    rules: [Ancient Doom, Fearless]
    options:
      - {name: Wrist weapons, up to: 2-2, take: [Shuriken Catapult, Flamer]}
      - {up to: 2, take: Heavy Weapons}
      - Ghostglaive +5

  Wraithknight:
    role: Heavy Support
    points: 240
    type: [Jump, Monstrous Creature]
    stats: 4 4 10 8 6 5 4 10 3+
    rules: [Ancient Doom, Fearless]
    options:
      - replace: Two Heavy Wraithcannons
        with: [Ghostglaive and Scattershield +10, Suncannon and Scattershield +40]
      - name: Shoulder weapons
        up to: 2
        take: [Shuriken Cannon +15, Scatter Laser +20, Starcannon +20]

  # ---------------------------------------------------------------------- Dedicated Transports

  Wave Serpent:
    points: 115
    type: [Vehicle, Fast, Skimmer, Tank, Transport]
    stats: 4 12 12 10 3
    transport: {seats: 12}
    wargear: Serpent Shield
    options:
      - replace: Twin-linked Shuriken Cannon
        with:
          - Twin-linked Bright Lance +5
          - Twin-linked Scatter Laser +5
          - Twin-linked Starcannon +5
          - Twin-linked Eldar Missile Launcher +15
      - {replace: Twin-linked Shuriken Catapult, with: Shuriken Cannon +10}
      - Vehicle Equipment

lists:
  Heavy Weapons:
    - Shuriken Cannon +15
    - Bright Lance +20
    - Scatter Laser +20
    - Starcannon +20
    - Eldar Missile Launcher +30
  Turret Weapons: [Starcannon +5, Bright Lance +10, Scatter Laser +10, Eldar Missile Launcher +15]
  Remnants of Glory:
    - The Spirit Stone of Anath'lan +15
    - The Phoenix Gem +25
    - Uldanorethi Long Rifle +25
    - Faolchú's Wing +30
    - Firesabre +30
    - Mantle of the Laughing God +40
    - Shard of Anaris +40
  Vehicle Equipment:
    - Ghostwalk Matrix +10
    - Spirit Stones +10
    - Holo-fields +15
    - Star Engines +15
    - Vectored Engines +15
    - Crystal Targeting Matrix +25

# Range, Strength, AP, Type. The rulebook's own weapons are in core.yaml.
weapons:
  Avenger Shuriken Catapult: 18" 4 5 Assault 2, Bladestorm
  Shrieker Cannon: 24" 6 5 Assault 3, Bladestorm, Pinning
  Shuriken Cannon: 24" 6 5 Assault 3, Bladestorm
  Shuriken Catapult: 12" 4 5 Assault 2, Bladestorm
  Shuriken Pistol: 12" 4 5 Pistol, Bladestorm

  D-cannon: 24" 10 2 Heavy 1, Barrage, Blast, Distort
  D-scythe: Template 4 2 Assault 1, Distort
  Heavy D-scythe: 18" 4 2 Assault 1, Blast, Distort
  Heavy Wraithcannon: 36" 10 2 Assault 1, Distort
  Wraithcannon: 12" 10 2 Assault 1, Distort

  Death Spinner: 12" 6 - Assault 2, Monofilament
  Doomweaver:
    profile:
      dispersed: 48" 7 6 Heavy 1, Barrage, Large Blast, Monofilament
      focused: Template 7 6 Heavy 1, Monofilament, Torrent
  Shadow Weaver: 48" 6 6 Heavy 1, Barrage, Blast, Monofilament
  Spinneret Rifle: 18" 6 1 Rapid Fire, Monofilament, Pinning

  Bright Lance: 36" 8 2 Heavy 1, Lance
  Dragon's Breath Flamer: Template 5 4 Assault 1
  Eldar Missile Launcher:
    profile:
      plasma: 48" 4 4 Heavy 1, Blast, Pinning
      starshot: 48" 8 3 Heavy 1, Pinning
  Firepike: 18" 8 1 Assault 1, Melta
  Fusion Gun: 12" 8 1 Assault 1, Melta
  Fusion Pistol: 6" 8 1 Pistol, Melta
  Grenade Pack:
    profile: 24" 4 4 Assault 1, Blast, Ignores Cover
    text: One model fires it for the unit just after a Deep Strike, on top of its other shooting. With six or more packs it is a Large Blast.
  Hawk's Talon: 24" 5 5 Assault 3
  Lasblaster: 24" 3 5 Assault 3
  Prism Cannon:
    profile:
      dispersed: 60" 5 3 Heavy 1, Large Blast
      focused: 60" 7 2 Heavy 1, Blast
      lance: 60" 9 1 Heavy 1, Lance
  Pulse Laser: 48" 8 2 Heavy 2
  Ranger Long Rifle: 36" X 6 Heavy 1, Sniper
  Reaper Launcher: 48" 5 3 Heavy 2
  Scatter Laser: 36" 6 6 Heavy 4, Laser Lock
  Serpent Shield:
    profile: 60" 7 - Assault D6+1, Ignores Cover, Pinning
    text: Turns a penetrating hit on the front or side into a glancing one on a 2+. Firing it gives up that protection until your next turn.
  Starcannon: 36" 6 2 Heavy 2
  Starshot Missiles: 48" 8 3 Heavy 1, Pinning
  Suncannon: 48" 6 2 Heavy 3, Blast
  Sunrifle: 24" 3 3 Assault 3, Blind
  Tempest Launcher: 36" 4 3 Heavy 2, Barrage, Blast
  Vibro Cannon: 48" 7 4 Heavy 1, Pinning, Vibro

  Twin-linked Avenger Shuriken Catapult: 18" 4 5 Assault 2, Bladestorm, Twin-linked
  Twin-linked Bright Lance: 36" 8 2 Heavy 1, Lance, Twin-linked
  Twin-linked Death Spinner: 12" 6 - Assault 2, Monofilament, Twin-linked
  Twin-linked Eldar Missile Launcher:
    profile:
      plasma: 48" 4 4 Heavy 1, Blast, Pinning, Twin-linked
      starshot: 48" 8 3 Heavy 1, Pinning, Twin-linked
  Twin-linked Scatter Laser: 36" 6 6 Heavy 4, Laser Lock, Twin-linked
  Twin-linked Shuriken Cannon: 24" 6 5 Assault 3, Bladestorm, Twin-linked
  Twin-linked Shuriken Catapult: 12" 4 5 Assault 2, Bladestorm, Twin-linked
  Twin-linked Starcannon: 36" 6 2 Heavy 2, Twin-linked

  Biting Blade: '- +2 4 Melee, Two-handed'
  Chainsabres:
    profile:
      shooting: 12" 4 5 Assault 2, Bladestorm
      melee: '- +1 5 Melee, Rending'
    text: A pair, which also takes the place of the Exarch's pistol.
  Diresword: '- User 2 Melee, Soulrazor'
  Executioner: '- +2 2 Melee, Two-handed'
  Ghost Axe: '- +2 2 Melee, Unwieldy'
  Ghostglaive: '- +1 2 Melee, Master-crafted'
  Ghostswords:
    profile: '- +1 3 Melee'
    text: A pair, so they give the bonus attack for two weapons.
  Harlequin's Kiss: '- User - Melee, Rending'
  Laser Lance:
    profile:
      shooting: 6" 6 3 Assault 1, Lance
      charging: '- +3 3 Melee, Lance'
      otherwise: '- User - Melee'
  Mirrorswords:
    profile: '- User 3 Melee, Master-crafted'
    text: A pair, which also takes the place of the Exarch's pistol.
  Powerblades:
    profile: '- User 3 Melee'
    text: A pair, so they give the bonus attack for two weapons.
  Scorpion Chainsword: '- +1 6 Melee'
  Scorpion's Claw:
    profile:
      shooting: 12" 4 5 Assault 2, Bladestorm
      melee: '- x2 2 Melee'
  Singing Spear:
    profile:
      thrown: 12" 9 - Assault 1, Fleshbane
      melee: '- User - Melee, Armourbane, Fleshbane'
  Star Lance:
    profile:
      shooting: 6" 8 2 Assault 1, Lance
      charging: '- 8 2 Melee, Lance'
      otherwise: '- User - Melee'
  Triskele:
    profile:
      thrown: 12" 3 3 Assault 3
      melee: '- User 3 Melee'
  Witch Staff: '- User - Melee, Armourbane, Fleshbane, Soul Blaze'

  Diresword and Shuriken Pistol: {wargear: [Diresword, Shuriken Pistol]}
  Ghost Axe and Forceshield: {wargear: [Ghost Axe, Forceshield]}
  Ghostglaive and Scattershield: {wargear: [Ghostglaive, Scattershield]}
  Power Weapon and Shimmershield: {wargear: [Power Weapon, Shimmershield]}
  Power Weapon and Shuriken Pistol: {wargear: [Power Weapon, Shuriken Pistol]}
  Reaper Launcher with Starshot Missiles: {wargear: [Reaper Launcher, Starshot Missiles]}
  Shuriken Pistol and Chainsword: {wargear: [Shuriken Pistol, Chainsword]}
  Suncannon and Scattershield: {wargear: [Suncannon, Scattershield]}
  Two Bright Lances: {wargear: 2 x Bright Lance}
  Two Heavy Wraithcannons: {wargear: 2 x Heavy Wraithcannon}
  Two Starcannons: {wargear: 2 x Starcannon}

  # Remnants of Glory
  Firesabre:
    unique: true
    profile: '- +1 3 Melee, Soul Blaze, Wildfire'
    text: Whenever its Soul Blaze burns, each other unit within 6" of the victims catches fire on a 6.
  Shard of Anaris:
    unique: true
    profile: "- +2 - Melee, Rending, Vaul's Work"
    text: In a challenge it has Fleshbane and Instant Death.
    rules: Fearless
  Uldanorethi Long Rifle: {unique: true, profile: '120" X 3 Heavy 1, Sniper'}

  # The weapons of named characters
  Blade of Destruction: '- User 2 Melee, Shred'
  Fire Axe: '- User 1 Melee, Armourbane'
  Staff of Ulthamar:
    profile: '- User 3 Melee, Fleshbane, Force, Spiritlink'
    text: Each time that Eldrad passes a Psychic test, he regains a Warp Charge on a 5+.
  The Maugetar:
    profile:
      shooting: 36" 6 5 Assault 4, Pinning, Rending
      melee: '- +2 3 Melee'
  The Shining Blade: '- User 3 Melee, Blind'
  The Silent Death:
    profile:
      thrown: 12" User 2 Assault 4
      melee: '- User 2 Melee'
  The Spear of Twilight:
    profile: '- User 3 Melee, Armourbane, Cursed, Fleshbane'
    text: In combat Yriel must re-roll saves of 6.
  The Sword of Asur: '- +1 2 Melee, Master-crafted, Soulrazor'
  The Wailing Doom:
    profile:
      shooting: 12" 8 1 Assault 1, Melta
      melee: '- User 1 Melee'
  Voidbringer: 48" X 2 Heavy 1, Distort, Sniper

wargear:
  Mesh Armour: A 5+ armour save.
  Aspect Armour: A 4+ armour save.
  Heavy Aspect Armour: A 3+ armour save.
  Phoenix Armour: A 2+ armour save.
  Rune Armour: {text: A 4+ invulnerable save., changes: {Save: 4++}}
  Forceshield: {text: A 4+ invulnerable save., changes: {Save: 4++}}
  Holo-suit: {text: A 5+ invulnerable save., changes: {Save: 5++}}
  Scattershield:
    text: A 5+ invulnerable save. In a phase in which it stops a wound, each unit within 6", friend or foe, tests as if hit by a Blind weapon.
    changes: {Save: 5++}
  Shimmershield:
    text: The bearer's whole unit has a 5+ invulnerable save.
    changes: {Save: 5++}

  Eldar Jetbike:
    text: The rider's unit type is Eldar Jetbike, with 1 more Toughness and a 3+ armour save.
    becomes: Eldar Jetbike
    changes: {T: +1, Save: 3+}
    wargear: Twin-linked Shuriken Catapult
  Swooping Hawk Wings:
    text: The wearer is Jump Infantry.
    becomes: [Jump, Infantry]
  Warp Jump Generator:
    text: The wearer is Jet Pack Infantry. In place of moving, the unit may jump 6" plus 2D6" through anything, and loses a random model on a double.
    becomes: [Jet Pack, Infantry]

  Guardian Crew:
    companion: true
    type: Artillery
    stats: 4 4 3 3 1 5 1 8 5+
    rules: [Ancient Doom, Battle Focus, Fleet]
    wargear: [Mesh Armour, Shuriken Catapult, Plasma Grenades]
  Exarch:
    text: The Crimson Hunter's pilot has Ballistic Skill 5, and places his own hits on a roll of 6.
    changes: {BS: 5}
  Pathfinders: {rules: [Sharpshot, Shrouded]}

  Banshee Mask: Enemy units that the wearer charges lose 5 Initiative for the phase, down to 1.
  Flip Belt: Difficult terrain does not slow the wearer.
  Ghosthelm: The psyker may spend a Warp Charge to cancel a wound from Perils of the Warp.
  Hallucinogen Grenades: The Shadowseer's whole unit counts as having plasma grenades.
  Mandiblasters: At Initiative 10 of each round of combat, make one automatic hit of Strength 3 on an enemy in contact.
  Reaper Rangefinder: The wearer's shots allow no Jink saves.
  Runes of Warding: Once a game, add 2 to the unit's Deny the Witch roll.
  Runes of Witnessing: Once a game, re-roll a failed Psychic test.

  Crystal Targeting Matrix: Once a game, a vehicle that is no Walker fires one weapon at full skill after moving flat out.
  Ghostwalk Matrix: {rules: Move Through Cover}
  Holo-fields: Improve the vehicle's cover save by 1 once it has moved.
  Mindshock Pod: Units within 12", friend or foe, must re-roll passed Morale and Pinning tests.
  Power Field: A 5+ invulnerable save.
  Spirit Stones: The vehicle ignores Crew Shaken on a 2+ and Crew Stunned on a 4+.
  Star Engines: The vehicle goes 24" flat out. A Walker runs 3" further.
  Vectored Engines: After shooting, the vehicle may turn to face any way, unless it is Immobilised.

  # Exarch Powers
  Battle Fortune: {text: A 4+ invulnerable save., changes: {Save: 4++}}
  Crushing Blow: {text: 1 more Strength., changes: {S: +1}}
  Disarming Strike: In a challenge, roll off before blows, adding 1 for the higher Weapon Skill. Unless the Exarch loses, one of the foe's weapons counts as a plain close combat weapon for the phase.
  Fast Shot: One more shot with each weapon, except a Template.
  Fear: {rules: Fear}
  Hit & Run: {rules: Hit & Run}
  Iron Resolve: {text: 1 more Leadership., changes: {LD: +1}}
  Marksman's Eye: Places his own shots on a roll of 5 or 6.
  Monster Hunter: {rules: Monster Hunter}
  Night Vision: {rules: Night Vision}
  Shield of Grace: In a challenge, may give up all attacks for a 3+ invulnerable save.
  Stalker: In a challenge, both roll a D6 and add their Initiative. If the Exarch wins, he re-rolls failed wounds for the phase.

  # Remnants of Glory
  Faolchú's Wing:
    unique: true
    text: The bearer may run 48". He then cannot shoot, charge or use psychic powers that turn, but re-rolls failed cover saves.
  Mantle of the Laughing God:
    unique: true
    text: The wearer re-rolls failed cover saves, and is no longer an Independent Character.
    rules: [Hit & Run, Shrouded, Stealth]
    lacks: Independent Character
  The Phoenix Gem:
    unique: true
    text: When the bearer would first die, on a 2+ every other model under a large blast centred on him takes a hit of Strength 4 and AP 5. If that wounds anyone, he lives on with one Wound.
  The Spirit Stone of Anath'lan:
    unique: true
    text: A power may cost 1 Warp Charge less, down to 1. The bearer then has no invulnerable save until his next turn.

  # The wargear of named characters
  Armour of the Last Runes: {text: A 3+ invulnerable save., changes: {Save: 3++}}
  Mask of Jain Zar: Enemy units that she charges lose 5 Weapon Skill and 5 Initiative for the phase, down to 1.
  The Eye of Wrath: Once a game, in place of Yriel's attacks, every other model under a large blast centred on him takes a hit of Strength 6 and AP 3.
  The Scorpion's Bite: Mandiblasters whose hit has Strength 6.

rules:
  Ancient Doom: Has Hatred of Daemons of Slaanesh and models with its Mark, and takes Fear tests against them with 1 less Leadership.
  Battle Focus: If all its models have this rule, the unit may both run and shoot, in either order. A Heavy weapon needs Relentless for it.
  Warlock Council: Before deployment, once their powers are known, Warlocks may leave to lead units of Guardians, Windriders or support weapons, one to a unit. The rest stay together.

  Bladestorm: A 6 to wound always wounds and has AP 2.
  Distort: A 6 to wound always wounds and causes Instant Death. A 6 to penetrate armour is always a penetrating hit.
  Laser Lock: Fires first. If it hits, the model's other weapons are Twin-linked for the phase.
  Monofilament: Has 1 more Strength against a target of Initiative 3 or less, or with none. A 6 to wound always wounds and has AP 1.
  Soulrazor: A model that it wounds takes a Leadership test, and is removed if it fails.
  Vibro: Each of the battery's hits after the first adds 1 to the Strength of them all, and improves their AP by 1.

  Acrobatic: If all its models have this rule, the unit runs 3" further.
  Herald of Victory: If all its models have this rule, the unit does not scatter when it Deep Strikes.
  Khaine Awakened: Friendly units from this codex within 12" of the Avatar are Fearless.
  Molten Body: Pyromancy, flamer and melta weapons and Soul Blaze cannot harm the Avatar.
  Sharpshot: The model chooses the victim of each of its shots, except Snap Shots.
  Skyhunter: Re-rolls failed armour penetration against Flyers.
  Skyleap: In place of moving, an unengaged unit may go into Ongoing Reserves, but not in the turn that it arrives.
  Spirit Mark: Each turn the Spiritseer marks an enemy unit within 12". Wraithguard, Wraithblades, Wraithlords and Wraithknights re-roll 1s to hit it.
  Sun's Brilliance: When Baharroth Deep Strikes, each enemy unit within 6" tests as if hit by a Blind weapon.
  The Path of Strategy: You may add 1 to each of your reserve rolls, or take 1 from it.
  Unquenchable Resolve: Fuegan gains 1 Strength and 1 Attack for each Wound that he loses.
  Walker of the Hidden Path: Illic may infiltrate at any distance from the enemy. Rangers that are outflanking may Deep Strike beside him without scatter. His detachment's Rangers may be Pathfinders.
  Weapon Platform: A Guardian within 2" fires it in place of his own weapon, as if Relentless. It is ignored for Morale and in combat, and is lost with the last Guardian.

  # Psychic powers
  Runes of Battle: >
    Each power blesses the psyker's side or curses an enemy unit within 18". Primaris, Conceal or
    Reveal: gain Shrouded, or lose it and Stealth. 1 Destructor or Renewer: a Template of Strength 5
    and AP 4, or heal a Wound. 2 Embolden or Horrify: Fearless, or 3 less Leadership. 3 Enhance or
    Drain: 1 more or less Weapon Skill and Initiative. 4 Protect or Jinx: armour saves 1 better or
    worse. 5 Quicken or Restrain: run 3" further, or not at all. 6 Empower or Enervate: 1 more or
    less Strength.
  Runes of Fate: >
    Primaris, Guide: a friendly unit re-rolls missed shots. 1 Executioner: three Fleshbane hits that
    leap on after a kill. 2 Doom: failed wounds and penetration against an enemy unit are re-rolled.
    3 Eldritch Storm: a Large Blast with Fleshbane, Haywire and Pinning. 4 Death Mission: the psyker
    fights far better for a while, and then dies. 5 Fortune: a friendly unit re-rolls failed saves.
    6 Mind War: a duel of Leadership that wounds one enemy model.
  Terrify: The Hemlock always has this Telepathy power, and no other.
  Veil of Tears: The Shadowseer's only power. An enemy that wants to shoot at her unit rolls 2D6 and doubles it, and loses its shots if the unit is further away in inches.

  # Warlord Traits
  Warlord Trait (Ambush of Blades): Trait 1. For one Shooting or Assault phase a game, friendly Eldar within 12" of the Warlord re-roll 1s to wound.
  Warlord Trait (An Eye on Distant Events): Trait 2. For one enemy Shooting phase a game, friendly Eldar within 12" of the Warlord have Stealth.
  Warlord Trait (Falcon's Swiftness): Trait 3. The Warlord and his unit run 1" further.
  Warlord Trait (Fate's Messenger): Trait 4. The Warlord re-rolls saves of 1.
  Warlord Trait (Mark of the Incomparable Hunter): Trait 5. The Warlord has Split Fire.
  Warlord Trait (Seer of the Shifting Vector): Trait 6. Friendly Eldar that Deep Strike within 6" of the Warlord do not scatter.
  Warlord Trait (Hand of Asuryan): Asurmen must be the Warlord, and rolls D3 traits on the Eldar table.

codex rules:
  - {rule: Warlord Trait (Hand of Asuryan), enforced by: traits}
