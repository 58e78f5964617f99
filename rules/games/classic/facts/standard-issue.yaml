# What a model comes with, where a file makes no selection of it. Prints and odds both show it.
# From the files that do name it, and from recall. The 2010 Blood Angels' stands by their stat lines.

# Vehicles
- of: [Land Raider, Chaos Land Raider]
  carries: [2 x Twin-linked Lascannon, Twin-linked Heavy Bolter]
- {of: [Land Raider Crusader], carries: [2 x Hurricane Bolter, Twin-linked Assault Cannon]}
- {of: [Land Raider Redeemer], carries: [2 x Flamestorm Cannon, Twin-linked Assault Cannon]}
- {of: [Inquisitorial Land Raider Prometheus], carries: [4 x Twin-linked Heavy Bolter]}
- {of: [Land Raider Prometheus], book: Space Marines, carries: [4 x Twin-linked Heavy Bolter]}
- {of: [Vindicator, Chaos Vindicator], edition: 6e, carries: [Demolisher Cannon | Demolisher | Vindicator]}
- of: [Whirlwind]
  edition: 6e
  carries: [Whirlwind Multiple Missile Launcher | Launcher | Missile | Vengeance]
- {of: [Rhino, Sororitas Rhino], edition: 6e, carries: [Storm Bolter]}
- {of: [Damocles Command Rhino], carries: [Orbital Bombardment | Orbital]}
- {of: [Repressor], edition: 6e, carries: [Heavy Flamer, Storm Bolter]}
- {of: [Aquila Lander, FW Aquila Lander], carries: [Heavy Bolter | Multi-laser | Autocannon]}
- {of: [Avenger Strike Fighter], carries: [2 x Lascannon]}
- {of: [Knight Paladin], edition: 6e, carries: [2 x Heavy Stubber | Meltagun]}
- {of: [Stormraven Gunship], edition: 6e, book: Grey Knights, carries: [4 x Mindstrike Missile]}
- of: [Dreadnought]
  edition: 7e
  book: Blood Angels
  carries: [Multi-melta | Cannon | Heavy Bolter | Missile | Heavy Flamer]
- of: [Defiler]
  carries:
    - Battle Cannon
    - Reaper Autocannon | Heavy Bolter | Lascannon
    - Twin-linked Heavy Flamer | Havoc | Scourge
    - 2 x Power Fist
- {of: [Hell Blade], carries: [2 x Reaper Autocannon | Lascannon]}
- {of: [Doom Scythe, Night Scythe, Night Shroud Bomber], edition: 7e, carries: [Twin-linked Tesla Destructor]}
- {of: [Crimson Hunter], edition: 6e, carries: [2 x Bright Lance | Starcannon]}
- {of: [Venom], edition: 6e, book: Dark Eldar, carries: [Splinter Cannon]}
- {of: [Imperial Bastion], edition: 6e, carries: [4 x Heavy Bolter]}

# Space Marines
- of: [Tactical Squad > Space Marine*, Devastator Squad > Space Marine*, Assault Squad > Space Marine*,
       Scout Squad > Scout, Scouts, Scout Sergeant, Scout Biker*, Space Marine Biker, Biker Sergeant,
       Attack Bike*, "*guard Veteran Squad > Veteran*", Sternguard* > Space Marine Sergeant, Initiates,
       Neophytes, Sword Brother, Captain, Techmarine, Master of the Forge, Chapter Master > Power Armor,
       Chapter Master > Artificer Armor, Librarian > Power Armour, Chaplain > Power Armour]
  edition: 6e
  book: "Space Marines: Codex"
  carries: [Frag Grenades, Krak Grenades]
- &codex {of: ["*"], edition: 6e, book: "Space Marines: Codex", armoury: true}
- <<: *codex
  of: [Tactical Squad > Space Marine, Devastator Squad > Space Marine, Scout Squad > Scouts, Initiates,
       Neophytes, Sword Brother]
  hands: &bolters [Boltgun, Bolt Pistol]
- <<: *codex
  of: [Sternguard Veteran Squad > Veteran]
  carries: [Boltgun | Combi | Bolter | Flamer | Gun | Melta | Cannon | Launcher, Bolt Pistol]
- {<<: *codex, of: [Assault Squad > Space Marine, Chapter Master], hands: [Bolt Pistol, Chainsword]}
- {<<: *codex, of: [Chapter Master > Terminator Armor], hands: [Storm Bolter, Power Sword]}
- {<<: *codex, of: [Chapter Master, Marneus Calgar*, Pedro Kantor*], carries: [Orbital Bombardment]}
- {<<: *codex, of: [Librarian > Power Armour], hands: [Bolt Pistol, Force Weapon]}
- {<<: *codex, of: [Chaplain], hands: [Crozius Arcanum, Bolt Pistol]}
- <<: *codex
  of: [Master of the Forge]
  carries: [2 x Servo-arm | Conversion, Plasma Cutter | Conversion, Flamer | Conversion]
- <<: *codex
  of: [Space Marine Biker, Scout Biker, Biker Sergeant, Scout Biker Sergeant, Attack Bike w *]
  carries: [Twin-linked Boltgun | Grenade Launcher]
- {<<: *codex, of: [Space Marine Biker, Scout Biker, Attack Bike w *], carries: [Bolt Pistol]}
- <<: *codex
  of: [Terminator Squad > Terminator]
  carries: [Storm Bolter | Assault Cannon | Heavy Flamer, Power Fist | Chainfist]
- {<<: *codex, of: [Terminator Squad > Terminator Sergeant], carries: [Storm Bolter]}
- <<: *codex
  of: [Terminator Assault Squad > Terminators, Terminator Assault Squad > Terminator Sergeant]
  hands: [Lightning Claw, Lightning Claw]
- of: [Centurion Assault Squad > Centurion, Centurion Assault Squad > Centurion Sergeant]
  carries: [2 x Siege Drill | Drill, Twin-linked Flamer | Meltagun]
- <<: *codex
  of: [Centurion Devastator Squad > Centurion, Centurion Devastator Squad > Centurion Sergeant]
  carries: [Hurricane Bolter | Missile Launcher, Twin-linked Heavy Bolter | Lascannon | Grav]
- {<<: *codex, of: [Vindicator], carries: [Storm Bolter]}
- {<<: *codex, of: [Hunter], carries: [Skyspear Missile Launcher]}
- {<<: *codex, of: [Stalker], carries: [Icarus Stormcannon Array]}
- {<<: *codex, of: [Stormraven Gunship], carries: [4 x Stormstrike Missile]}
- of: [Tactical Squad > Tactical Marine, Devastator Squad > Devastator Marine]
  edition: 7e
  book: Blood Angels
  hands: *bolters
- {of: [Scout Squad > Scout, Scout Squad > Scouts], book: Dark Angels, hands: *bolters}
- {of: [Command Squad > Veterans], edition: 7e, book: Dark Angels, hands: [Bolt Pistol, Chainsword]}

# Grey Knights
- &knights {of: ["*"], edition: 6e, book: Grey Knights, armoury: true}
- {<<: *knights, of: ["*Nemesis Force Sword"], carries: [Nemesis Force Sword]}
- {<<: *knights, of: ["*Nemesis Force Halberd"], carries: [Nemesis Force Halberd]}
- {<<: *knights, of: ["*Nemesis Force Falchions"], carries: [Nemesis Force Falchions]}
- {<<: *knights, of: ["*Nemesis Warding Stave"], carries: [Nemesis Warding Stave]}
- {<<: *knights, of: ["*and Nemesis Force Daemonhammer", "*with Nemesis Daemon Hammer"], carries: [Nemesis Daemon Hammer]}
- {<<: *knights, of: [Ghost Knight with *], carries: [Storm Bolter]}

# Chaos Space Marines
- &chaos {of: ["*"], edition: 6e, book: Chaos Space Marines, armoury: true}
- <<: *chaos
  of: [Chaos Space Marine, Havoc, Plague Marine, Chosen > Chosen, Khorne Berzerker, Raptor, Chaos Biker,
       Noise Marine w *, Aspiring Champion, Chosen Champion, Berzerker Champion, Raptor Champion,
       Plague Champion, Noise Champion, Chaos Biker Champion, Chaos Lord > Power Armour,
       Sorcerer > Power Armour, Dark Apostle, Warpsmith, Ahriman, Fabius Bile, Huron Blackheart,
       Kharn the Betrayer, Lucius the Eternal]
  carries: [Frag Grenades, Krak Grenades]
- {<<: *chaos, of: [Chaos Space Marine, Havoc], hands: *bolters}
- {<<: *chaos, of: [Plague Marine], hands: [Boltgun, Bolt Pistol, Plague Knife]}
- {<<: *chaos, of: [Chosen > Chosen], hands: [Boltgun, Bolt Pistol, Close Combat Weapon]}
- {<<: *chaos, of: [Khorne Berzerker, Raptor], hands: [Bolt Pistol, Close Combat Weapon]}
- {<<: *chaos, of: [Chaos Biker], carries: [Bolt Pistol, Close Combat Weapon]}
- {<<: *chaos, of: [Chaos Biker, Chaos Biker Champion], carries: [Twin-linked Boltgun]}
- {<<: *chaos, of: [Noise Marine w Bolt*], carries: [Boltgun]}
- {<<: *chaos, of: [Noise Marine w Sonic Blaster], carries: [Sonic Blaster]}
- {<<: *chaos, of: [Noise Marine w Blastmaster], carries: [Blastmaster]}
- {<<: *chaos, of: [Noise Marine w *], carries: [Bolt Pistol]}
- {<<: *chaos, of: [Thousand Son], carries: [Inferno Bolter]}
- {<<: *chaos, of: [Aspiring Sorcerer], carries: [Force Weapon, Inferno Bolt Pistol]}
- {<<: *chaos, of: [Sorcerer > Power Armour], hands: [Force Weapon, Bolt Pistol]}
- {<<: *chaos, of: [Chaos Terminators > Terminator, Skulltaker], hands: [Combi-bolter, Power Weapon]}
- <<: *chaos
  of: [Chaos Cultists > Squad models, Chaos Cultists > Champions upgrade]
  hands: [Autopistol, Close Combat Weapon]
- {<<: *chaos, of: [Warptalon, Warp Talon Champion], carries: [2 x Lightning Claw]}
- <<: *chaos
  of: [Obliterator]
  carries: [Power Fist, Assault Cannon, Heavy Flamer, Lascannon, Multi-melta, Plasma Cannon,
            Twin-linked Flamer, Twin-linked Meltagun, Twin-linked Plasma Gun]
- <<: *chaos
  of: [Multilator]
  carries: [2 x Chainfist, 2 x Lightning Claw, 2 x Power Axe, 2 x Power Maul, 2 x Power Sword]
- {<<: *chaos, of: [Warpsmith], carries: [Flamer, Meltagun]}
- {<<: *chaos, of: [Ahriman], carries: [Inferno Bolt Pistol]}
- {<<: *chaos, of: [Fabius Bile], carries: [Bolt Pistol, Rod of Torment, Xyclos Needler]}
- {<<: *chaos, of: [Huron Blackheart], carries: [Power Axe, Heavy Flamer]}
- {<<: *chaos, of: [Kharn the Betrayer], carries: [Plasma Pistol]}
- {<<: *chaos, of: [Maulerfiend], carries: [2 x Power Fist]}
- {<<: *chaos, of: [Forgefiend > Hades Autocannon], carries: [2 x Hades Autocannon]}
- <<: *chaos
  of: [Helbrute]
  carries:
    - Power Fist | Missile | Hammer | Scourge
    - Multi-melta | Autocannon | Heavy Bolter | Lascannon | Plasma

# Others
- {of: [Battle Sisters, Celestians, Dominions, Retributors], edition: 6e, hands: *bolters}
- {of: [Guardsman, Guardsmen, Conscript, Conscripts], hands: [Lasgun]}
- {of: [Striking Scorpion], edition: 6e, carries: [Plasma Grenades]}
- {of: [Howling Banshee], edition: 6e, hands: [Shuriken Pistol, Power Sword]}
