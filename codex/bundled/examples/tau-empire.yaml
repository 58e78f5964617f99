name: Vior'la Hunter Cadre
system: Warhammer 40,000 6th Edition
points: 1500
detachments:
  - type: Primary Detachment
    codex: Tau Empire
    units:
      - unit: Commander
        options:
          - 2 x Missile Pod
          - Drone Controller
          - Target Lock
          - Iridium Battlesuit
          - Neuroweb System Jammer
          - 2 x Marker Drone
        warlord: true
        joins: Drone Squadron
      - unit: Cadre Fireblade
        joins: line

      - unit: Fire Warrior Team
        as: line
        options: [12 x Fire Warrior]
      - unit: Fire Warrior Team
        as: mounted
        options:
          - 9 x Fire Warrior
          - Fire Warrior Shas'ui
          - 2 x Gun Drone
          - Devilfish > Disruption Pod
        rides: mounted > Devilfish
      - unit: Kroot Carnivore Squad
        options: [Kroot Hound, Sniper Rounds]
        deploy: outflank

      - unit: XV8 Crisis Team
        options:
          - {option: Crisis Shas'ui, number: 3, options: [Twin-linked Fusion Blaster, Plasma Rifle]}
        deploy: deep strike
      - unit: XV104 Riptide
        options: [Ion Accelerator, Early Warning Override, Stimulant Injector]

      - unit: Drone Squadron
        options: [4 x Marker Drone]
      - unit: Pathfinder Team
        options: [6 x Pathfinder]

      - unit: XV88 Broadside Team
        options:
          - option: Broadside Shas'ui
            number: 3
            options: [Twin-linked High-yield Missile Pod, Early Warning Override]
      - unit: Hammerhead Gunship
        options: [Railgun with Submunitions, Twin-linked Smart Missile System, Blacksun Filter]
