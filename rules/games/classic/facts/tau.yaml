- of: ["*Devilfish"]
  typed: Vehicle
  transport: {seats: 12, bulky: false, also: {Drone: 1, Recon Drone: 0, MB3 Recon Drone: 0}}
- {of: [Orca], transport: {seats: 57, also: {Jet Pack Infantry: 2, Drone: 1}, many_units: true}}
- of: [Manta*]
  typed: Vehicle
  transport: {seats: 200, also: {Jet Pack Infantry: 2, Drone: 1, Vehicle: 30}, many_units: true}
- of: ["*Drone", "*Drones"]
  typed: Jet Pack
  types: [Jet Pack, Infantry, Drone]
  keywords: [Drone]
- {of: [Recon Drone, Pulse Accelerator Drone, Grav-inhibitor Drone], is: model}
- {of: [DS8 Tactical Support Turret], is: wargear}
- {of: [Sensor Tower], types: [Fortification], is: model}
- {of: [XV107 Rvarna Battlesuit], types: [Monstrous Creature]}
- of: ["*Coldstar Battlesuit"]
  becomes: [Flying Monstrous Creature]
  lacks: [Independent Character, Very Bulky]
- of: [Crisis Shas*, Crisis Bodyguard, XV8 Commander Crisis Suit, Commander, Commander Farsight]
  rules: [Very Bulky]
- {of: [Broadside, Broadside Shas*, XV88 Broadside Shasvre], rules: [Extremely Bulky]}
- {of: [XV81 Battlesuit, XV84 Battlesuit], named: false}
- {of: [Darkstrider], joins_only: [Fire Warriors, Pathfinders]}
- {of: [Fire Warrior Team, Strike Team*, Breacher Team*], keywords: [Fire Warriors]}
- {of: [Pathfinder Team*], keywords: [Pathfinders]}
- {of: [Pathfinder Team Aurora], rules: [Scout]}
- {of: [Longstrike], named: true, becomes: [Character]}
- of: [Bravestorm, Brightsword, Shavastos, Ovesa, Oblotai 9 0, Shaso Arrakon, Torchstar]
  edition: 7e
  rules: [Independent Character]
  named: true
