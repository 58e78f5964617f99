# An ordinary tournament army of 11th edition, from the community's data.
name: Awakened Dynasty
points: 2000
detachments:
  - type: Army Roster
    codex: Xenos - Necrons
    units:
      - {unit: Battle Size, options: [2. Strike Force (2000 Point limit)]}
      - {unit: Detachment, options: [Awakened Dynasty]}
      - {unit: Force Disposition, options: [Take and Hold]}
      - {unit: Overlord, options: [Veil of Darkness], warlord: true}
      - {unit: Plasmancer}
      - {unit: Technomancer}
      - {unit: Skorpekh Lord}
      - {unit: Necron Warriors}
      - {unit: Necron Warriors}
      - {unit: Immortals}
      - {unit: Immortals}
      - {unit: Lychguard}
      - {unit: Skorpekh Destroyers}
      - {unit: Canoptek Wraiths}
      - {unit: Canoptek Wraiths}
      - {unit: Canoptek Scarab Swarms}
      - {unit: Tomb Blades}
      - {unit: Doomsday Ark}
      - {unit: Doomsday Ark}
      - {unit: C'tan Shard of the Nightbringer}
      - {unit: Ghost Ark}
