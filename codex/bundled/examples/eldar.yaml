name: Biel-Tan Swordwind
system: Warhammer 40,000 6th Edition
points: 1500
detachments:
  - type: Primary Detachment
    codex: Eldar
    units:
      - unit: Farseer
        options: [Singing Spear, Runes of Warding]
        warlord: true
        joins: first
      - unit: Warlock Council
        options:
          - {option: Warlock, joins: Guardian Defenders}
          - {option: Warlock, options: [Eldar Jetbike], joins: Windrider Jetbike Squadron}

      - unit: Dire Avengers
        as: first
        options:
          - 9 x Dire Avenger
          - Exarch > Power Weapon and Shimmershield
          - {option: Wave Serpent, options: [Twin-linked Scatter Laser, Holo-fields]}
        rides: first > Wave Serpent
      - unit: Guardian Defenders
        options: [Heavy Weapon Platform > Bright Lance]
      - unit: Windrider Jetbike Squadron
        options: [6 x Windrider Guardian, 2 x Shuriken Cannon]
      - unit: Rangers
        deploy: infiltrate

      - unit: Fire Dragons
        as: dragons
        options:
          - {option: Wave Serpent, options: [Twin-linked Scatter Laser, Holo-fields]}
        rides: dragons > Wave Serpent

      - unit: Warp Spiders
        options: [6 x Warp Spider, Exarch]
        deploy: deep strike

      - unit: War Walker Squadron
        options:
          - {option: War Walker, number: 2, options: [Bright Lance, Scatter Laser]}
      - unit: Fire Prism
      - unit: Vaul's Wrath Support Battery
        options: [2 x Support Weapon]
