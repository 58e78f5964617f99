# The 2013 codex, without Forge World. The summaries are reminders in our own words.
codex: Tau Empire
system: Warhammer 40,000 6th Edition
edition: 6e
revision: 2
authors: Army Builder

# Stat lines: WS BS S T W I A LD Save
# Vehicles:   BS Front Side Rear HP

unit types:
  Drone: Takes one seat in a Devilfish. A character's drones go with him, and do not stop him joining a unit. A unit of drones alone neither scores nor denies.

units:
  # ---------------------------------------------------------------------------------------- HQ

  Commander:
    role: HQ
    points: 85
    type: [Jet Pack, Infantry, Character]
    stats: 4 5 5 4 4 3 4 10 3+
    rules: [Independent Character, Supporting Fire, Very Bulky]
    wargear: Crisis Battlesuit
    options:
      - {name: Weapons and systems, up to: 4, take: Crisis Systems}
      - Signature Systems
      - {up to: 2, take: Drones}

  Ethereal:
    role: HQ
    points: 50
    type: [Infantry, Character]
    stats: 4 3 3 3 2 3 3 10 -
    rules: [Failure Is Not an Option, Independent Character, Invocation of the Elements, Stubborn]
    options:
      - {name: Weapon, one of: [Honour Blade +5, Two Equalisers +10]}
      - Blacksun Filter +5
      - Homing Beacon +5
      - {up to: 2, take: Drones}

  Cadre Fireblade:
    role: HQ
    points: 60
    type: [Infantry, Character]
    stats: 4 5 3 3 3 3 3 9 4+
    rules: [Independent Character, Split Fire, Supporting Fire, Volley Fire]
    wargear: [Combat Armour, Pulse Rifle, Markerlight, Photon Grenades]
    options: {up to: 2, take: Drones}

  Commander Farsight:
    role: HQ
    unique: true
    points: 165
    type: [Jet Pack, Infantry, Character]
    stats: 5 5 5 4 4 5 4 10 3+
    rules:
      - Independent Character
      - Preferred Enemy (Orks)
      - Supporting Fire
      - Very Bulky
      - Warlord Trait (Through Boldness, Victory)
    wargear: [Crisis Battlesuit, The Dawn Blade, Plasma Rifle, Shield Generator]

  Commander Shadowsun:
    role: HQ
    unique: true
    points: 135
    type: [Jet Pack, Infantry, Character]
    stats: 4 5 4 3 3 4 4 10 3+
    rules:
      - Defender of the Greater Good
      - Independent Character
      - Infiltrate
      - Supporting Fire
      - Warlord Trait (A Ghost Who Walks Among Us)
    wargear: [XV22 Stealth Battlesuit, 2 x Fusion Blaster, Advanced Targeting System]
    options: [Command-link Drone +20, {item: MV52 Shield Drone +20, up to: 2}]

  Aun'Va:
    role: HQ
    unique: true
    points: 100
    type: Infantry
    rules: [Bonding Knife Ritual, Stubborn]
    models:
      Aun'Va:
        type: Character
        stats: 1 3 2 3 4 1 1 10 5+
        rules:
          - Failure Is Not an Option
          - Great Invocation
          - Invocation of the Elements
          - Supreme Loyalty
          - Very Bulky
          - Warlord Trait (Exemplar of the Selfless Cause)
        wargear: [Recon Armour, The Paradox of Duality]
      Ethereal Guard:
        number: 2
        stats: 4 4 3 3 2 3 3 10 5+
        wargear: [Recon Armour, Honour Blade, Photon Grenades]

  Aun'Shi:
    role: HQ
    unique: true
    points: 110
    type: [Infantry, Character]
    stats: 5 3 3 3 3 5 4 10 -
    rules:
      - Blademaster
      - Failure Is Not an Option
      - Independent Character
      - Invocation of the Elements
      - Stubborn
    wargear: [Honour Blade, Shield Generator, EMP Grenades, Photon Grenades]

  Darkstrider:
    role: HQ
    unique: true
    points: 100
    type: [Infantry, Character]
    stats: 4 5 3 3 3 3 3 9 5+
    joins only: [Fire Warrior Team, Pathfinder Team]
    rules:
      [Fight on Foot, Fighting Retreat, Independent Character, Outflank, Scout, Supporting Fire]
    wargear:
      - Recon Armour
      - Pulse Carbine
      - Markerlight
      - Structural Analyser
      - Blacksun Filter
      - Photon Grenades

  # ------------------------------------------------------------- With an HQ, and without a slot

  XV8 Crisis Bodyguard Team:
    role: No Force Org Slot
    limit: 1 per Commander or Commander Shadowsun
    type: [Jet Pack, Infantry]
    rules: [Supporting Fire, Sworn Protector, Very Bulky]
    wargear: Crisis Battlesuit
    models:
      Crisis Bodyguard:
        number: 1-2
        points: 32
        stats: 2 3 5 4 2 2 3 9 3+
        options: [{name: Weapons and systems, up to: 3, take: Crisis Systems}, Signature Systems]
    options: [Bonding Knife Ritual +2 per model, {up to: 2 per model, take: Drones}]

  Farsight's Bodyguard Team:
    role: No Force Org Slot
    limit: 1 per Commander Farsight
    type: [Jet Pack, Infantry]
    rules: [Supporting Fire, Sworn Protector, Very Bulky]
    wargear: Crisis Battlesuit
    models:
      Crisis Bodyguard:
        number: 1-7
        points: 32
        stats: 2 3 5 4 2 2 3 9 3+
        options: [{name: Weapons and systems, up to: 3, take: Crisis Systems}, Signature Systems]
    options: [Bonding Knife Ritual +2 per model, {up to: 2 per model, take: Drones}]

  # ------------------------------------------------------------------------------------ Troops

  Fire Warrior Team:
    role: Troops
    type: Infantry
    rules: Supporting Fire
    wargear: [Combat Armour, Photon Grenades]
    models:
      Fire Warrior: {number: 6-12, points: 9, stats: 2 3 3 3 1 2 1 7 4+}
      Fire Warrior Shas'ui:
        replaces: Fire Warrior
        points: 19
        type: Character
        stats: 2 3 3 3 1 2 2 8 4+
        options: [{replace: Pulse Rifle, with: Pulse Carbine}, Markerlight and Target Lock +15]
    options:
      - {replace: Pulse Rifle, for each: Fire Warrior, with: Pulse Carbine}
      - Bonding Knife Ritual +1 per model
      - EMP Grenades +2 per model
      - {up to: 2, take: Drones, needs: Fire Warrior Shas'ui}
    transports: Devilfish

  Kroot Carnivore Squad:
    role: Troops
    rules: [Infiltrate, Move Through Cover, Stealth (Forests)]
    models:
      Kroot:
        number: 10-20
        points: 6
        type: Infantry
        stats: 4 3 3 3 1 3 1 7 6+
        wargear: [Kroot Armour, Kroot Rifle]
      Shaper:
        replaces: Kroot
        points: 21
        type: [Infantry, Character]
        stats: 4 3 3 3 3 3 3 8 6+
        wargear: Kroot Armour
        options: {replace: Kroot Rifle, with: [Pulse Carbine +4, Pulse Rifle +4]}
      Kroot Hound:
        {number: 0-10, points: 5, type: Beast, stats: 4 0 3 3 1 5 2 6 -, rules: Acute Senses}
      Krootox Rider:
        number: 0-3
        points: 25
        type: Infantry
        stats: 4 3 6 3 2 3 2 7 6+
        rules: Bulky
        wargear: [Kroot Armour, Kroot Gun]
    options: Sniper Rounds +1 per Kroot or Shaper

  # ------------------------------------------------------------------------------------ Elites

  XV8 Crisis Team:
    role: Elites
    type: [Jet Pack, Infantry]
    rules: [Supporting Fire, Very Bulky]
    wargear: Crisis Battlesuit
    models:
      Crisis Shas'ui:
        number: 1-3
        points: 22
        stats: 2 3 5 4 2 2 2 8 3+
        options: {name: Weapons and systems, up to: 3, take: Crisis Systems}
      Crisis Shas'vre:
        replaces: Crisis Shas'ui
        points: 32
        type: Character
        stats: 2 3 5 4 2 2 3 9 3+
        options: [{name: Weapons and systems, up to: 3, take: Crisis Systems}, Signature Systems]
    options: [Bonding Knife Ritual +1 per model, {up to: 2 per model, take: Drones}]

  Stealth Team:
    role: Elites
    type: [Jet Pack, Infantry]
    rules: [Infiltrate, Supporting Fire]
    wargear: Stealth Battlesuit
    models:
      Stealth Shas'ui: {number: 3-6, points: 30, stats: 2 3 4 3 1 2 2 8 3+}
      Stealth Shas'vre:
        replaces: Stealth Shas'ui
        points: 40
        type: Character
        stats: 2 3 4 3 1 2 3 9 3+
        options:
          - {replace: Burst Cannon, with: {item: Fusion Blaster +5, limit: 1 per 3 models}}
          - one of: Support Systems
          - Markerlight and Target Lock +5
          - Homing Beacon +10
    options:
      - replace: Burst Cannon
        for each: Stealth Shas'ui
        with: {item: Fusion Blaster +5, limit: 1 per 3 models}
      - {up to: 1 per Stealth Shas'ui, take: Support Systems}
      - Bonding Knife Ritual +1 per model
      - {up to: 2, take: Drones, needs: Stealth Shas'vre}

  XV104 Riptide:
    role: Elites
    points: 180
    type: [Jet Pack, Monstrous Creature]
    stats: 2 3 6 6 5 2 3 9 2+
    rules: [Nova Reactor, Supporting Fire]
    wargear: [Riptide Battlesuit, Riptide Shield Generator]
    options:
      - {replace: Heavy Burst Cannon, with: Ion Accelerator +5}
      - replace: Twin-linked Smart Missile System
        with: [Twin-linked Fusion Blaster, Twin-linked Plasma Rifle]
      - name: Support Systems
        up to: 2
        different: true
        take: [Sensors and Controls, Stimulant Injector +35]
      - {item: Shielded Missile Drone +25, up to: 2}

  # ------------------------------------------------------------------------------- Fast Attack

  Pathfinder Team:
    role: Fast Attack
    type: Infantry
    rules: [Scout, Supporting Fire]
    wargear: [Recon Armour, Photon Grenades]
    models:
      Pathfinder: {number: 4-10, points: 11, stats: 2 3 3 3 1 2 1 7 5+}
      Pathfinder Shas'ui:
        replaces: Pathfinder
        points: 21
        type: Character
        stats: 2 3 3 3 1 2 2 8 5+
        options: Blacksun Filter +1
    options:
      - replace: Pulse Carbine and Markerlight
        for each: model
        with: {name: Special weapons, up to: 3, take: [Ion Rifle +10, Rail Rifle +15]}
      - Bonding Knife Ritual +1 per model
      - EMP Grenades +2 per model
      - {up to: 2, take: Drones, needs: Pathfinder Shas'ui}
      - name: Special drones
        take: [Grav-inhibitor Drone +15, Pulse Accelerator Drone +15, Recon Drone +28]
    transports: Devilfish

  Vespid Stingwings:
    role: Fast Attack
    type: [Jump, Infantry]
    rules: [Fleet, Hit & Run, Move Through Cover, Stealth (Ruins)]
    wargear: [Combat Armour, Neutron Blaster]
    models:
      Vespid Stingwing: {number: 4-12, points: 18, stats: 3 3 3 4 1 6 1 6 4+}
      Vespid Strain Leader:
        {replaces: Vespid Stingwing, points: 28, type: Character, stats: 3 3 3 4 1 6 2 9 4+}

  Drone Squadron:
    role: Fast Attack
    type: [Jet Pack, Infantry, Drone]
    rules: Supporting Fire
    models:
      Gun Drone:
        {number: 4-12, points: 14, stats: 2 2 3 4 1 4 1 7 4+, wargear: Twin-linked Pulse Carbine}
      Marker Drone:
        replaces: Gun Drone
        number: 12
        points: 14
        stats: 2 2 3 4 1 4 1 7 4+
        wargear: Markerlight
      Shield Drone:
        replaces: Gun Drone
        number: 12
        points: 14
        stats: 2 2 3 4 1 4 1 7 4+
        wargear: Shield Generator

  Piranhas:
    role: Fast Attack
    type: [Vehicle, Fast, Open-topped, Skimmer]
    models:
      Piranha:
        number: 1-5
        points: 40
        stats: 3 11 10 10 2
        wargear: Two Gun Drones
        options:
          - {replace: Burst Cannon, with: Fusion Blaster +10}
          - {item: Seeker Missile +8, up to: 2}
          - Vehicle Battle Systems

  Sun Shark Bomber:
    role: Fast Attack
    points: 160
    type: [Vehicle, Flyer]
    stats: 3 11 10 10 3
    must reserve: reserve
    wargear:
      [Pulse Bomb Generator, Networked Markerlight, 2 x Seeker Missile, Two Interceptor Drones]
    options:
      - {replace: Missile Pod, with: Twin-linked Missile Pod +5}
      - Vehicle Battle Systems

  Razorshark Strike Fighter:
    role: Fast Attack
    points: 145
    type: [Vehicle, Flyer]
    stats: 3 11 10 10 3
    must reserve: reserve
    wargear: [Quad Ion Turret, 2 x Seeker Missile]
    options:
      - {replace: Burst Cannon, with: Missile Pod +5}
      - Vehicle Battle Systems

  # ----------------------------------------------------------------------------- Heavy Support

  XV88 Broadside Team:
    role: Heavy Support
    type: Infantry
    rules: [Extremely Bulky, Supporting Fire]
    wargear: Broadside Battlesuit
    models:
      Broadside Shas'ui:
        number: 1-3
        points: 65
        stats: 2 3 5 4 2 2 2 8 2+
        options: {take: Broadside Systems}
      Broadside Shas'vre:
        replaces: Broadside Shas'ui
        points: 75
        type: Character
        stats: 2 3 5 4 2 2 3 9 2+
        options: {take: Broadside Systems}
    options:
      - Bonding Knife Ritual +1 per model
      - {name: Drones, up to: 2 per model, take: [Drones, Missile Drone +12]}

  Hammerhead Gunship:
    role: Heavy Support
    points: 125
    type: [Vehicle, Skimmer, Tank]
    stats: 4 13 12 10 3
    options:
      - {replace: Railgun, with: [Ion Cannon, Railgun with Submunitions +5]}
      - {replace: Two Gun Drones, with: [Twin-linked Burst Cannon, Twin-linked Smart Missile System]}
      - {item: Seeker Missile +8, up to: 2}
      - Longstrike +45
      - Vehicle Battle Systems

  Sky Ray Missile Defence Gunship:
    role: Heavy Support
    points: 115
    type: [Vehicle, Skimmer, Tank]
    stats: 4 13 12 10 3
    wargear: [6 x Seeker Missile, 2 x Networked Markerlight, Velocity Tracker]
    options:
      - {replace: Two Gun Drones, with: [Twin-linked Burst Cannon, Twin-linked Smart Missile System]}
      - Vehicle Battle Systems

  Sniper Drone Team:
    role: Heavy Support
    rules: [Stealth, Supporting Fire]
    models:
      Firesight Marksman:
        number: 1-3
        points: 13
        type: Infantry
        stats: 2 5 3 3 1 2 1 7 4+
        wargear: [Combat Armour, Pulse Pistol, Markerlight, Drone Controller]
      Sniper Drone:
        number: 3-9
        points: 15
        type: [Jet Pack, Infantry, Drone]
        stats: 2 2 3 4 1 4 1 7 4+
        wargear: Longshot Pulse Rifle

  # ---------------------------------------------------------------------- Dedicated Transports

  Devilfish:
    points: 80
    type: [Vehicle, Skimmer, Tank, Transport]
    stats: 3 12 11 10 3
    transport: {seats: 12, bulky: false, also: {Drone: 1, Recon Drone: 0}}
    wargear: Burst Cannon
    options:
      - {replace: Two Gun Drones, with: Twin-linked Smart Missile System +10}
      - {item: Seeker Missile +8, up to: 2}
      - Vehicle Battle Systems

lists:
  Drones: [Gun Drone +12, Marker Drone +12, Shield Drone +12]

  Crisis Systems:
    - {up to: any, take: Ranged Weapons}
    - {take: Support Systems, name: Support Systems}
  Ranged Weapons:
    - Flamer +5
    - Burst Cannon +10
    - Fusion Blaster +15
    - Missile Pod +15
    - Plasma Rifle +15
    - Airbursting Fragmentation Projector +15
    - Cyclic Ion Blaster +15
    - {item: Twin-linked Flamer +10, fills: 2}
    - {item: Twin-linked Burst Cannon +15, fills: 2}
    - {item: Twin-linked Fusion Blaster +20, fills: 2}
    - {item: Twin-linked Missile Pod +20, fills: 2}
    - {item: Twin-linked Plasma Rifle +20, fills: 2}

  Sensors and Controls:
    - Advanced Targeting System +3
    - Counterfire Defence System +5
    - Early Warning Override +5
    - Positional Relay +5
    - Target Lock +5
    - Drone Controller +8
    - Velocity Tracker +20
  Support Systems:
    [Sensors and Controls, Vectored Retro-thrusters +5, Stimulant Injector +15, Shield Generator +25]
  Broadside Systems:
    - {replace: Twin-linked Heavy Rail Rifle, with: Twin-linked High-yield Missile Pod}
    - {replace: Twin-linked Smart Missile System, with: Twin-linked Plasma Rifle +5}
    - Seeker Missile +8
    - name: Support System
      one of: [Sensors and Controls, Stimulant Injector +15, Shield Generator +25]

  Signature Systems:
    - Neuroweb System Jammer +2
    - Onager Gauntlet +5
    - Failsafe Detonator +10
    - Repulsor Impact Field +10
    - Command and Control Node +15
    - Puretide Engram Neurochip +15
    - Multi-spectrum Sensor Suite +20
    - Iridium Battlesuit +25

  Vehicle Battle Systems:
    - Blacksun Filter +1
    - Decoy Launchers +3
    - Automated Repair System +5
    - Sensor Spines +5
    - Advanced Targeting System +10
    - Flechette Discharger +10
    - Point Defence Targeting Relay +10
    - Disruption Pod +15

# Range, Strength, AP, Type. The rulebook's own weapons are in core.yaml.
weapons:
  Burst Cannon: 18" 5 5 Assault 4
  Longshot Pulse Rifle: 48" X 5 Rapid Fire, Sniper
  Pulse Carbine: 18" 5 5 Assault 2, Pinning
  Pulse Pistol: 12" 5 5 Pistol
  Pulse Rifle: 30" 5 5 Rapid Fire
  Heavy Burst Cannon:
    profile:
      standard: 36" 6 4 Heavy 8
      nova-charge: 36" 6 4 Heavy 12, Gets Hot, Rending
  Pulse Bomb Generator:
    profile: '- 5 5 Bomb 1, Large Blast'
    text: After each bombing run it makes a new bomb, until it fails for good on a roll of 1.

  Ion Accelerator:
    profile:
      standard: 72" 7 2 Heavy 3
      overcharge: 72" 8 2 Heavy 1, Gets Hot, Large Blast
      nova-charge: 72" 9 2 Ordnance 1, Gets Hot, Large Blast
  Ion Cannon:
    profile:
      standard: 60" 7 3 Heavy 3
      overcharge: 60" 8 3 Heavy 1, Gets Hot, Large Blast
  Ion Rifle:
    profile:
      standard: 30" 7 4 Rapid Fire
      overcharge: 30" 8 4 Heavy 1, Blast, Gets Hot
  Quad Ion Turret:
    profile:
      standard: 30" 7 4 Heavy 4
      overcharge: 30" 8 4 Heavy 1, Gets Hot, Large Blast

  Rail Rifle: 30" 6 1 Rapid Fire
  Railgun: 72" 10 1 Heavy 1
  Railgun with Submunitions:
    profile:
      solid shot: 72" 10 1 Heavy 1
      submunition: 72" 6 4 Heavy 1, Large Blast

  Fusion Blaster: 18" 8 1 Assault 1, Melta
  Markerlight: 36" - - Heavy 1, Target Acquired
  Missile Pod: 36" 7 4 Assault 2
  Networked Markerlight:
    profile: 36" - - Heavy 1, Target Acquired
    text: Fires before the rest of its unit, which may spend its counters.
  Neutron Blaster: 18" 5 3 Assault 1
  Plasma Rifle: 24" 6 2 Rapid Fire
  Seeker Missile: 72" 8 3 Heavy 1, One Use Only
  EMP Grenades: 8" 2 - Assault 1, Haywire

  Kroot Gun: 48" 7 4 Rapid Fire
  Kroot Rifle:
    profile:
      shooting: 24" 4 6 Rapid Fire
      melee: '- User 5 Melee, Two-handed'
  Sniper Rounds: 24" X 6 Heavy 1, Sniper

  Twin-linked Burst Cannon: 18" 5 5 Assault 4, Twin-linked
  Twin-linked Flamer: Template 4 5 Assault 1, Twin-linked
  Twin-linked Fusion Blaster: 18" 8 1 Assault 1, Melta, Twin-linked
  Twin-linked Heavy Rail Rifle: 60" 8 1 Heavy 1, Twin-linked
  Twin-linked High-yield Missile Pod: 36" 7 4 Heavy 4, Twin-linked
  Twin-linked Ion Rifle:
    profile:
      standard: 30" 7 4 Rapid Fire, Twin-linked
      overcharge: 30" 8 4 Heavy 1, Blast, Gets Hot, Twin-linked
  Twin-linked Missile Pod: 36" 7 4 Assault 2, Twin-linked
  Twin-linked Plasma Rifle: 24" 6 2 Rapid Fire, Twin-linked
  Twin-linked Pulse Carbine: 18" 5 5 Assault 2, Pinning, Twin-linked
  Twin-linked Smart Missile System: 30" 5 5 Heavy 4, Homing, Ignores Cover, Twin-linked

  Honour Blade: '- +2 - Melee, Two-handed'
  Two Equalisers:
    profile: '- User 4 Melee'
    text: A pair, so they give the bonus attack for two weapons.
  The Dawn Blade: '- User 2 Melee, Armourbane'

  Markerlight and Target Lock: {wargear: [Markerlight, Target Lock]}
  Pulse Carbine and Markerlight: {wargear: [Pulse Carbine, Markerlight]}

  # One of each in an army
  Airbursting Fragmentation Projector:
    unique: true
    profile: 18" 4 5 Assault 1, Barrage, Ignores Cover, Large Blast
  Cyclic Ion Blaster:
    unique: true
    profile:
      standard: 18" 7 4 Assault 3
      overcharge: 18" 8 4 Heavy 1, Blast, Gets Hot

wargear:
  Kroot Armour: A 6+ armour save.
  Recon Armour: A 5+ armour save.
  Combat Armour: A 4+ armour save.
  Broadside Battlesuit: {wargear: [Blacksun Filter, Multi-tracker]}
  Crisis Battlesuit: {wargear: [Blacksun Filter, Multi-tracker]}
  Riptide Battlesuit: {wargear: [Blacksun Filter, Multi-tracker]}
  Stealth Battlesuit: {wargear: [Blacksun Filter, Multi-tracker], rules: [Shrouded, Stealth]}

  Blacksun Filter: {text: The bearer's unit is immune to Blind., rules: Night Vision}
  Bonding Knife Ritual: {rules: Bonding Knife Ritual}
  Homing Beacon: Friendly units that Deep Strike within 6" do not scatter, if the beacon began the turn on the table.
  Multi-tracker: The model fires one more weapon in the Shooting phase.
  Photon Grenades: Defensive grenades. Units that charge the bearer's unit gain no bonus attack, and it has Stealth against shots from within 8".
  Riptide Shield Generator: {text: A 5+ invulnerable save., changes: {Save: 5++}}

  # Drones
  Gun Drone:
    companion: true
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 1 4 1 7 4+
    rules: Supporting Fire
    wargear: Twin-linked Pulse Carbine
  Marker Drone:
    companion: true
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 1 4 1 7 4+
    rules: Supporting Fire
    wargear: Markerlight
  Missile Drone:
    companion: true
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 1 4 1 7 4+
    rules: Supporting Fire
    wargear: Missile Pod
  Shield Drone:
    companion: true
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 1 4 1 7 4+
    rules: Supporting Fire
    wargear: Shield Generator
  Shielded Missile Drone:
    companion: true
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 4 6 1 4 1 7 4+
    rules: Supporting Fire
    wargear: [Missile Pod, Shield Generator]
  Grav-inhibitor Drone:
    companion: true
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 1 4 1 7 4+
    rules: Supporting Fire
    text: Pick an enemy unit within 12" as its Assault phase begins. Its charge against the drone's unit is D3" shorter.
  Pulse Accelerator Drone:
    companion: true
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 1 4 1 7 4+
    rules: Supporting Fire
    text: The unit's pulse weapons reach 6" further.
  Recon Drone:
    companion: true
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 2 4 1 7 4+
    rules: [Supporting Fire, Turret Mounting]
    wargear: [Burst Cannon, Homing Beacon, Positional Relay]
  Command-link Drone:
    companion: true
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 1 4 1 7 4+
    rules: Supporting Fire
    text: In each of your Shooting phases, one friendly unit within 12" re-rolls 1s to hit.
  MV52 Shield Drone:
    companion: true
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 1 4 1 7 4+
    rules: Supporting Fire
    text: A 3+ invulnerable save.
    changes: {Save: 3++}

  # These are part of their vehicle until they leave it, so they are not counted as models.
  Two Gun Drones:
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 1 4 1 7 4+
    text: They shoot as passengers do, and may disembark for good as a unit that is worth no Victory Points.
    wargear: 2 x Twin-linked Pulse Carbine
  Two Interceptor Drones:
    type: [Jet Pack, Infantry, Drone]
    stats: 2 2 3 4 1 4 1 7 4+
    text: They have Interceptor, Skyfire and Supporting Fire. They may disembark at any point of the bomber's move, even when it zooms, and turbo-boost like Jetbikes.
    wargear: 2 x Twin-linked Ion Rifle

  # Support Systems
  Advanced Targeting System: The model places its own shots on a roll of 6, or of 5 or 6 if it is a character.
  Counterfire Defence System: The model fires Overwatch at Ballistic Skill 2.
  Drone Controller: Lends the bearer's Ballistic Skill to his unit's Gun, Marker and Sniper Drones.
  Early Warning Override: {text: The model's weapons have Interceptor., rules: Interceptor}
  Positional Relay: Your outflanking Tau may enter by any table edge that the bearer is within 6" of.
  Shield Generator: {text: A 4+ invulnerable save., changes: {Save: 4++}}
  Stimulant Injector: {rules: Feel No Pain}
  Target Lock: The model need not shoot at the same target as its unit.
  Vectored Retro-thrusters: {rules: [Fleet, Hit & Run]}
  Velocity Tracker: Each time that the model shoots, decide whether all its weapons have Skyfire.

  # Signature Systems
  Command and Control Node:
    unique: true
    text: If the bearer holds his fire, the rest of his unit re-rolls its misses for the Shooting phase.
  Failsafe Detonator:
    unique: true
    text: If the bearer dies in combat, each model under a large blast centred on him takes a Strength 5 hit.
  Iridium Battlesuit:
    unique: true
    text: The XV8-02 suit gives 1 more Toughness and a 2+ armour save.
    changes: {T: +1, Save: 2+}
  Multi-spectrum Sensor Suite:
    unique: true
    text: If the bearer holds his fire, the rest of his unit has Ignores Cover for the Shooting phase. It works alongside the Command and Control Node.
  Neuroweb System Jammer:
    unique: true
    text: In each enemy Shooting phase, the weapons of one enemy unit within 12" have Gets Hot.
  Onager Gauntlet:
    unique: true
    profile: '- 10 1 Melee'
    text: Strikes a single blow, in place of all the bearer's attacks.
  Puretide Engram Neurochip:
    unique: true
    text: Each turn the bearer picks Counter-attack, Furious Charge, Monster Hunter, Stubborn or Tank Hunters, and has it until your next turn.
  Repulsor Impact Field:
    unique: true
    text: A unit that charges the bearer's unit takes D6 hits of Strength 4 at Initiative 10.

  # Vehicle Battle Systems
  Automated Repair System: As your turn ends, a roll of 6 mends an Immobilised or Weapon Destroyed result, but no Hull Point.
  Decoy Launchers: A 4+ invulnerable save against Interceptor weapons.
  Disruption Pod: Improves the vehicle's cover save by 1.
  Flechette Discharger: At Initiative 10, an enemy unit takes a Strength 4 hit for each of its models that touches the vehicle.
  Point Defence Targeting Relay:
    text: The vehicle and its drones may fire Overwatch with weapons of up to Strength 5.
    rules: Supporting Fire
  Sensor Spines: {rules: Move Through Cover}

  # Named characters and their wargear
  Longstrike:
    unique: true
    text: His Hammerhead has Ballistic Skill 5, and may fire Overwatch at every unit that charges it or a friend within 6". He dies with it.
    becomes: Character
    changes: {BS: 5}
    rules: [Preferred Enemy (Imperial Guard), Supporting Fire, Tank Hunters]
    wargear: Blacksun Filter
  Structural Analyser: When Darkstrider's unit shoots, its target has 1 less Toughness, for Instant Death too.
  The Paradox of Duality: Aun'Va's unit ignores an unsaved wound from shooting on a roll that equals or beats the weapon's AP. A weapon with no AP allows no roll.
  XV22 Stealth Battlesuit:
    text: A 3+ armour save and a 5+ invulnerable save. Shadowsun may aim her two fusion blasters at different units.
    changes: {Save: 5++}
    rules: [Shrouded, Stealth]
    wargear: [Blacksun Filter, Multi-tracker]

rules:
  Supporting Fire: The model may fire Overwatch for a friendly unit within 6" that is charged, though still only once a phase.
  Bonding Knife Ritual: The unit tests to regroup on its full Leadership, however few are left.

  Homing: Needs no line of sight.
  Target Acquired: >
    A hit does no harm, but puts a counter on the target for the phase. Other Tau units spend these
    as they shoot at it: one for 1 more Ballistic Skill, even on Snap Shots; two for Ignores Cover;
    or one to launch a seeker missile at Ballistic Skill 5, with Homing and Ignores Cover.

  Blademaster: In each round of a challenge, Aun'Shi either has Rending or re-rolls his failed saves.
  Defender of the Greater Good: Stealth suits in Shadowsun's unit have Sworn Protector.
  Failure Is Not an Option: Tau within 12" use the Ethereal's Leadership for Fear, Morale, Pinning and Regroup tests. His death gives the enemy an extra Victory Point.
  Fight on Foot: Darkstrider joins no unit but Fire Warriors and Pathfinders.
  Fighting Retreat: After firing Overwatch, Darkstrider's unit moves D6" before the enemy rolls to charge.
  Great Invocation: Aun'Va calls on two elements at once.
  Invocation of the Elements: >
    Each turn the Ethereal picks one gift for the Tau within 12" that are not vehicles. Calm of Tides:
    Stubborn. Storm of Fire: one more shot from pulse weapons at half range. Sense of Stone: Feel No
    Pain (6+). Zephyr's Grace: Snap Shots after running.
  Nova Reactor: >
    Each turn the Riptide may roll. On a 1 or 2 it loses a Wound. Otherwise it picks one until your
    next turn: a 3+ invulnerable save, a thrust of 4D6", firing its second weapon twice, or its main
    weapon's nova-charge.
  Supreme Loyalty: Until Aun'Va dies, your Tau get a second try at every test for Morale, Pinning, Fear or regrouping.
  Sworn Protector: An Independent Character in the unit always passes Look Out, Sir.
  Turret Mounting: The drone takes no seat in a Devilfish, and lends it the beacon and the relay while aboard.
  Volley Fire: If the Fireblade's unit stands still, each of its pulse rifles and carbines fires one more shot.

  # Warlord Traits
  Warlord Trait (Precision of the Skilled Hunter): Trait 1. Enemies get no Look Out, Sir against the Warlord's shots.
  Warlord Trait (Through Unity, Devastation): Trait 2. For one Shooting phase a game, Tau within 12" of the Warlord re-roll 1s to hit.
  Warlord Trait (A Ghost Who Walks Among Us): Trait 3. The Warlord and a Jet Pack unit with him thrust 3D6".
  Warlord Trait (Exemplar of the Selfless Cause): Trait 4. Once a game, all your Tau that have gone to ground get up and act normally.
  Warlord Trait (Predator of the Skies): Trait 5. For one Shooting phase a game, the Warlord and his unit have Skyfire.
  Warlord Trait (Through Boldness, Victory): Trait 6. The Warlord and his unit do not scatter when they Deep Strike.
