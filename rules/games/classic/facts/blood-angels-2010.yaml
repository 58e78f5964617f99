# The 2010 codex's stat lines and fixed wargear, as 6th edition played them. Most are those of the
# 2014 codex's file and the 2013 Space Marines'. What the 2014 codex changed is recalled: Mephiston,
# the Sanguinor, Priests, Corbulo, the Death Company's and Furiosos' skill, Dreadnoughts' Attacks.

- {of: ["*"], edition: 6e, armoury: true}

# HQ
- of: [Commander Dante]
  edition: 6e
  line: 6 5 4 4 4 6 4 10 2+/4++
  carries: [The Axe Mortalis, Infernus Pistol, Frag Grenades, Krak Grenades]
- of: [Gabriel Seth]
  edition: 6e
  line: 6 5 4 4 4 5 4 10 3+/4++
  carries: [Blood Reaver, Bolt Pistol, Frag Grenades, Krak Grenades]
- of: [Astorath the Grim]
  edition: 6e
  line: 6 5 4 4 3 5 3 10 2+/4++
  carries: [The Executioner's Axe, Bolt Pistol, Frag Grenades, Krak Grenades]
- of: [The Sanguinor*]
  edition: 6e
  line: 8 5 5 4 3 6 5 10 2+/3++
  carries: [Glaive Encarmine, Frag Grenades, Krak Grenades]
- of: [Mephiston*]
  edition: 6e
  line: 7 5 6 6 5 7 4 10 2+
  carries: [Force Sword, Plasma Pistol, Psychic Hood, Frag Grenades, Krak Grenades]
- of: [Captain Tycho]
  edition: 6e
  line: 6 5 4 4 3 5 3 10 2+/4++
  carries: [Blood Song, The Dead Man's Hand, Bolt Pistol, Frag Grenades, Krak Grenades]
- {of: [Captain], edition: 6e, line: 6 5 4 4 3 5 3 10 3+/4++, carries: [Iron Halo]}
- of: [Reclusiarch]
  edition: 6e
  line: 5 5 4 4 3 5 3 10 3+/4++
  carries: [Crozius Arcanum, Rosarius]
- {of: [Chaplain], edition: 6e, line: 5 4 4 4 2 4 2 10 3+/4++, carries: [Crozius Arcanum, Rosarius]}
- {of: [Librarian], edition: 6e, line: 5 4 4 4 2 4 2 10 3+, carries: [Force Weapon, Psychic Hood]}
- of: [Honour Guard]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 3+
  carries: [Frag Grenades, Krak Grenades]
- of: [Sanguniary Novitiate]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 3+
  carries: [Chainsword, Blood Chalice, Frag Grenades, Krak Grenades]
- of: [Blood Champion]
  edition: 6e
  line: 5 4 4 4 1 4 2 9 3+/6++
  carries: [Power Weapon, Combat Shield]

# Infantry and bikes
- of: [Sanguinary Guard]
  edition: 6e
  line: 4 4 4 4 1 4 2 10 2+
  carries: [Frag Grenades, Krak Grenades]
- {of: [Sanguinary Priest], edition: 6e, line: 5 4 4 4 1 4 2 9 3+, carries: [Blood Chalice]}
- {of: [Techmarine], edition: 6e, line: 4 4 4 4 1 4 1 8 2+, carries: [Frag Grenades, Krak Grenades]}
- {of: [Servitor], edition: 6e, line: 3 3 3 3 1 3 1 8 4+}
- of: [Death Company Marine]
  edition: 6e
  line: 5 4 4 4 1 4 2 8 3+
  carries: [Frag Grenades, Krak Grenades]
- of: [Lemartes]
  edition: 6e
  line: 5 4 4 4 2 6 2 10 3+/4++
  carries: [Crozius Arcanum, Bolt Pistol, Frag Grenades, Krak Grenades]
- of: [Tactical Marine, Devestator Marine]
  edition: 6e
  line: 4 4 4 4 1 4 1 8 3+
  hands: [Boltgun, Bolt Pistol]
  carries: [Frag Grenades, Krak Grenades]
- of: [Assault Marines]
  edition: 6e
  line: 4 4 4 4 1 4 1 8 3+
  hands: [Bolt Pistol, Chainsword]
  carries: [Frag Grenades, Krak Grenades]
- of: [Veteran Sergeant, Sternguard Veterans > Sergeant, Vanguard Veterans]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 3+
  carries: [Frag Grenades, Krak Grenades]
- of: [Sternguard]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 3+
  carries: [Special Issue Ammunition, Bolt Pistol, Frag Grenades, Krak Grenades]
- of: [Scouts]
  edition: 6e
  line: 3 3 4 4 1 4 1 8 4+
  carries: [Bolt Pistol, Frag Grenades, Krak Grenades]
- of: [Scout Squad > Veteran Sergeant]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 4+
  carries: [Frag Grenades, Krak Grenades]
- of: [Terminators]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 2+/5++
  carries: [Storm Bolter | Assault Cannon | Heavy Flamer, Power Fist | Chainfist]
- of: [Terminator Squad > Sergeant]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 2+/5++
  carries: [Storm Bolter, Power Sword]
- of: [Terminator with Twin Lightning Claws]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 2+/5++
  carries: [2 x Lightning Claw]
- of: [Terminator with Thunder Hammer*]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 2+/3++
  carries: [Thunder Hammer]
- of: [Space Marine Biker]
  edition: 6e
  line: 4 4 4 5 1 4 1 8 3+
  carries: [Twin-linked Boltgun, Bolt Pistol, Frag Grenades, Krak Grenades]
- of: [Bike Squadron > Veteran Sergeant]
  edition: 6e
  line: 4 4 4 5 1 4 2 9 3+
  carries: [Twin-linked Boltgun, Bolt Pistol, Frag Grenades, Krak Grenades]
- of: [Attack Bike]
  edition: 6e
  line: 4 4 4 5 2 4 2 8 3+
  carries: [Twin-linked Boltgun, Bolt Pistol, Frag Grenades, Krak Grenades]
- of: [Scout Bikers]
  edition: 6e
  line: 3 3 4 5 1 4 1 8 4+
  carries: [Twin-linked Boltgun, Bolt Pistol, Frag Grenades, Krak Grenades]
- of: [Scout Bike Squadron > Veteran Sergeant]
  edition: 6e
  line: 4 4 4 5 1 4 2 9 4+
  carries: [Twin-linked Boltgun, Bolt Pistol, Frag Grenades, Krak Grenades]

# Vehicles
- {of: [Dreadnought], edition: 6e, line: 4 4 6 12 12 10 4 2 3, carries: [Smoke Launchers]}
- {of: [Furioso Dreadnought], edition: 6e, line: 6 4 6 13 12 10 4 2 3, carries: [Smoke Launchers]}
- of: [Death Company Dreadnought]
  edition: 6e
  line: 5 4 6 12 12 10 4 3 3
  carries: [Meltagun, Storm Bolter | Heavy Flamer, Smoke Launchers]
- {of: [Rhino], edition: 6e, line: 4 11 11 10 3, carries: [Smoke Launchers]}
- {of: [Razorback], edition: 6e, line: 4 11 11 10 3, carries: [Smoke Launchers]}
- {of: [Drop Pod], edition: 6e, line: 4 12 12 12 3}
- {of: [Predator, Baal Predator], edition: 6e, line: 4 13 11 10 3, carries: [Smoke Launchers]}
- of: [Vindicator]
  edition: 6e
  line: 4 13 11 10 3
  carries: [Storm Bolter, Smoke Launchers]
- of: [Whirlwind]
  edition: 6e
  line: 4 11 11 10 3
  carries: [Smoke Launchers]
- {of: [Land Speeder], edition: 6e, line: 4 10 10 10 2}
- of: [Land Raider]
  edition: 6e
  line: 4 14 14 14 4
  carries: [Smoke Launchers]
- of: [Land Raider Crusader]
  edition: 6e
  line: 4 14 14 14 4
  carries: [Frag Assault Launchers, Smoke Launchers]
- of: [Land Raider Redeemer]
  edition: 6e
  line: 4 14 14 14 4
  carries: [Frag Assault Launchers, Smoke Launchers]
- of: [Stormraven Gunship]
  edition: 6e
  line: 4 12 12 12 3
  carries: [4 x Bloodstrike Missile, Ceramite Plating]

# Options that are another profile, or bring more than their names say
- of: [Captain Tycho Blood Angels Death Company]
  edition: 6e
  stats: {WS: "7", BS: "4", A: "4", LD: "8"}
- of: [Brother Corbulo]
  edition: 6e
  stats: {BS: "5", W: "2", I: "5", A: "3", LD: "10"}
  carries: [Heaven's Teeth, Bolt Pistol, Frag Grenades, Krak Grenades]
- {of: [Power Armour], edition: 6e, carries: [Frag Grenades, Krak Grenades]}
- {of: [Sanguinary Priest > Terminator Armour], edition: 6e, carries: [Power Sword]}
- {of: [Furioso Librarian], edition: 6e, carries: [Force Weapon, Blood Fist, Storm Bolter]}
- {of: [Blood * with built-in Meltagun], edition: 6e, carries: [Meltagun]}
- {of: [Epistolary], edition: 6e, mastery: 2}

# Misspelt
- {of: [Devestator Squad], called: Devastator Squad}
- {of: [Devestator Marine], called: Devastator Marine}
- {of: [Sanguniary Novitiate], called: Sanguinary Novitiate}

- of: [Jump Pack, Jump Packs, Retain Jump Packs, Exchange for jump pack, Sanguinary Guard, Lemartes,
       Commander Dante, Astorath the Grim, The Sanguinor*]
  edition: 6e
  rules: [Descent of Angels]
