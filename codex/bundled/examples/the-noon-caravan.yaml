name: The Noon Caravan
system: Border Skirmish
points: 300
detachments:
  - type: Warband
    codex: Salt Road Company
    units:
      - unit: Road Captain
        options: [Heavy Blade, Dune Strider]
      - unit: Caravan Guards
        options: [8 x Guard, Long Gun, Scattergun, Climbing Ropes]
      - unit: Pan Runners
        options: [4 x Runner]
      - unit: Kite Riders
      - unit: Well Diggers
      - unit: Stilt Engine
