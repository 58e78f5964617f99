# Unsaved wounds on Marines, for units as they come. The reasons are model-labelled, from the files.

# Here is the bundled army, and there the community's 6th edition codex.
twins:
  - why: They start with other weapons.
    lines:
      - Vaul's Wrath Support Battery, near, 1.70 here, 1.06 there
      - Vaul's Wrath Support Battery, far, 0.83 here, 0.19 there
      - Wraithlord, near, 0.74 here, 1.00 there
      - Annihilation Barge, near, 2.04 here, 2.37 there
      - Annihilation Barge, far, 2.04 here, 2.37 there
      - Vanguard Veteran Squad, near, 0.78 here, 0.33 there
      - Stormraven Gunship, near, 3.09 here, 3.23 there
      - Stormraven Gunship, far, 3.09 here, 3.23 there

  - why: Their sergeant starts with a chainsword, or is a veteran, and has one more Attack.
    lines:
      - Sternguard Veteran Squad, charging, 1.25 here, 1.33 there
      - Devastator Squad, charging, 0.83 here, 0.92 there

  - why: Their squad and its sergeant each list a bolt pistol, so he strikes with two.
    lines:
      - Legion of the Damned, charging, 1.33 here, 1.44 there

  - why: They start with forceshields, and ours with ghostswords.
    lines:
      - Wraithblades, charging, 6.25 here, 4.17 there
      - Wraithblades, as a target, 5 × T6 W1 3+ here, 5 × T6 W1 3+ 4++ there

  - why: Their court starts empty.
    lines:
      - Royal Court, near, 1.33 here, 0.00 there
      - Royal Court, charging, 0.33 here, 0.00 there
      - Royal Court, as a target, T5 W1 3+, reanimating on 5+ here, unknown there

  - why: Their file lacks his Crushing Blow, which adds 1 Strength.
    lines:
      - Fuegan, charging, 2.22 here, 1.67 there

  - why: Their file lacks its power field.
    lines:
      - War Walker Squadron, as a target, Armour 10/10/10 HP2 5++ here, Armour 10/10/10 HP2 there

  - why: Their file has no Techmarine to fire it. The page says that it has no Ballistic Skill.
    lines:
      - Thunderfire Cannon, near, 4.07 here, 0.00 there
      - Thunderfire Cannon, far, 3.33 here, 0.00 there
      - Thunderfire Cannon, charging, 1.25 here, 0.00 there

# For one model at 8", in the books of both editions.
vehicles:
  - why: It has a choice of guns, and the books start with different ones.
    lines:
      - Annihilation Barge, 2.04 or 2.37
      - Baal Predator, 1.38 or 2.50
      - Big Trakk, 0.44 or 0.94
      - Chaos Reaver Titan, 32.50 or 35.00
      - Contemptor Pattern Dreadnought, 0.44 or 0.81
      - Dreadnought, 0.78 or 1.26
      - Fire Raptor Gunship, 7.75 or 8.67 or 8.94
      - Forgefiend, 1.11 or 4.17
      - Heldrake, 0.56 or 2.50
      - Ironclad Dreadnought, 0.78 or 0.89
      - Killa Kan, 0.33 or 0.42
      - Raider, 0.56 or 1.33
      - Ravager, 1.67 or 4.00
      - Stormraven Gunship, 2.33 or 3.09 or 3.23 or 3.81 or 3.93
      - Valkyrie, 0.69 or 1.42
      - Venerable Dreadnought, 0.97 or 1.57
      - Warhound Scout Titan, 10.00 or 13.33

  - why: >
      Its guns, their profiles or its Ballistic Skill differ between editions or army lists, as the
      files have them.
    lines:
      - Cerastus Knight-Atrapos, 3.06 or 3.22
      - Colossus Bombard, 2.50 or 2.61
      - Conqueror, 2.83 or 3.00
      - Contemptor Dreadnought, 0.81 or 1.02
      - Contemptor Mortis Dreadnought, 1.19 or 1.30
      - Death Company Dreadnought, 0.78 or 1.33
      - Deredeo Pattern Dreadnought, 1.57 or 1.73
      - Doom Scythe, 2.04 or 3.98
      - Executioner, 6.58 or 7.83
      - Furioso Dreadnought, 0.78 or 1.33
      - Hemlock Wraithfighter, 3.00 or 5.00
      - Javelin Attack Speeder, 1.56 or 1.93
      - Land Speeder Storm, 0.50 or 0.94
      - Lynx, 2.69 or 5.78
      - Monolith, 2.83 or 2.94
      - Nephilim Jetfighter, 1.70 or 3.21
      - Nightwing Interceptor, 2.22 or 2.67
      - Phantom Titan, 23.89 or 26.67
      - Phoenix Bomber, 4.15 or 4.75
      - Ravenwing Darktalon, 2.78 or 4.78
      - Revenant Titan, 10.56 or 11.78
      - Stalker, 0.14 or 0.34
      - Wave Serpent, 2.36 or 2.83

  - why: Interceptor lets Skyfire hit the ground in 6th edition alone.
    lines:
      - Flakk Battle Fortress, 0.56 or 1.11
      - Flakk Trakk, 0.63 or 0.81
      - Whirlwind Hyperios Air Defence Tank, 0.14 or 0.56

  - why: >
      One has something more: its rider's staff, Sergeant Chronus, or Preferred Enemy.
    lines:
      - Catacomb Command Barge, 0.56 or 2.22
      - Rhino, 0.22 or 0.42
      - Trojan Support Vehicle, 0.33 or 0.45

  - why: Two aircraft, whose models the data names by their combat role.
    lines:
      - Fighter, 0.62 or 1.46

  - why: >
      A file gives it no weapons, or no Ballistic Skill, and the page says so. Where several give it
      guns, those differ.
    lines:
      - Blight Drones, 0.00 or 2.81
      - Chaos Decimator Daemon Engine, 0.00 or 0.67 or 1.33
      - Corsair Falcon, 0.00 or 2.19
      - Corsair Firestorm, 0.00 or 1.21
      - Corsair Hornet, 0.00 or 1.56
      - Corsair Night Spinner, 0.00 or 1.33
      - Corsair Venom, 0.00 or 1.07
      - Corsair Warp Hunter, 0.00 or 7.99
      - Hades Breaching Drill, 0.00 or 2.50
      - Reaver Battle Titan, 0.00 or 7.50 or 42.50
      - Wasp Assault Walker, 0.00 or 1.17 or 1.56

  - why: >
      One has a weapon with no profile or a random one, which the page names. Its other guns may
      differ too.
    lines:
      - Blitza-Bommer, 0.69 or 3.19
      - Chaos Spartan Assault Tank, 0.59 or 3.56
      - Hell Talon, 0.42 or 1.71 or 1.87
      - Kustom Stompa, 0.00 or 0.44
      - Sokar Pattern Stormbird, 4.74 or 19.74 or 21.52
      - Tesseract Vault, 5.56 or 17.50
      - Voidraven Bomber, 1.11 or 3.61

  - why: >
      The files disagree on its guns or their number, and we cannot tell which is right. The page
      lists those that it fired.
    lines:
      - Corsair Phoenix Bomber, 1.56 or 4.75
      - Deathstorm Drop Pod, 0.67 or 3.33
      - Macharius Omega, 7.50 or 7.87
      - Marauder Destroyer, 3.54 or 22.92
      - Relic Leviathan Dreadnought, 1.39 or 2.72
      - Thunderhawk Gunship, 9.31 or 10.50 or 10.98
      - Thunderhawk Transporter, 2.37 or 3.48
      - Vindicator, 2.50 or 2.56
      - Whirlwind, 0.67 or 0.72

  - why: >
      A fault in one file, which the page shows in its list of weapons. It forces three pairs of
      guns on a Hornet, four arms on a Warlord and an artillery crew on an Achilles, and gives an
      Excelsior its Rhino's guns.
    lines:
      - Hornet, 1.56 or 5.26
      - Land Raider Achilles, 4.81 or 5.67
      - Land Raider Excelsior, 4.44 or 5.93
      - Warlord Battle Titan, 10.00 or 39.63 or 45.37
