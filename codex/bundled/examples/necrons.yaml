name: Sautekh Reclamation Legion
system: Warhammer 40,000 6th Edition
points: 1500
detachments:
  - type: Primary Detachment
    codex: Necrons
    units:
      - unit: Necron Overlord
        options: [Warscythe, Mindshackle Scarabs, Sempiternal Weave, Catacomb Command Barge]
        warlord: true
        rides: Catacomb Command Barge
      - unit: Destroyer Lord
        options: [Mindshackle Scarabs, Sempiternal Weave]
        joins: Canoptek Wraiths
      - unit: Royal Court
        options:
          - {option: Harbinger of Destruction, options: [Solar Pulse], joins: phalanx}
          - {option: Harbinger of the Storm, joins: raiders}

      - unit: Necron Warriors
        as: phalanx
        options: [9 x Necron Warrior, Ghost Ark]
        rides: phalanx > Ghost Ark
      - unit: Necron Warriors
        as: raiders
        options: [6 x Necron Warrior, Night Scythe]
        rides: raiders > Night Scythe
      - unit: Necron Immortals
        options: [10 x Necron Immortal, Tesla Carbine]

      - unit: Canoptek Wraiths
        options: [5 x Canoptek Wraith, 2 x Whip Coils, Particle Caster]
      - unit: Canoptek Scarabs
        options: [6 x Canoptek Scarab Base]

      - unit: Annihilation Barge
      - unit: Annihilation Barge
