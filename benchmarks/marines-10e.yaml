# An ordinary tournament army of 10th edition, from the community's data.
name: Gladius Task Force
points: 2000
detachments:
  - type: Army Roster
    codex: Imperium - Adeptus Astartes - Space Marines
    units:
      - {unit: Battle Size, options: [2. Strike Force (2000 Point limit)]}
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Captain, options: [The Honour Vehement], warlord: true}
      - {unit: Lieutenant, options: [Fire Discipline]}
      - {unit: Librarian in Terminator Armour}
      - {unit: Intercessor Squad}
      - {unit: Intercessor Squad}
      - {unit: Assault Intercessor Squad}
      - {unit: Tactical Squad}
      - {unit: Hellblaster Squad}
      - {unit: Terminator Squad}
      - {unit: Bladeguard Veteran Squad}
      - {unit: Scout Squad}
      - {unit: Inceptor Squad}
      - {unit: Eradicator Squad}
      - {unit: Redemptor Dreadnought}
      - {unit: Ballistus Dreadnought}
      - {unit: Gladiator Lancer}
      - {unit: Repulsor}
