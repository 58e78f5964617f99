# Entries that only steer the data, and those whose names mean nothing to a player.

- of: [Permits *, Show, Show *, Hide, Hide *, "* Rules", Hidden Units and Dataslates, F.a.q.,
       Forgeworld Models, How to create *, New SelectionEntry, AT LEAST * REQUIRED]
  marker: true
- of: [HQ, Troops, Biker Troops, Elite, Fast Attack, Heavy Support, Lord of War,
       "* > Primary Detachment", Chapter Tactics - *, Waaagh Ghazghkull Formation]
  marker: true
- of: [None, No Transport, No Sponson Weapons, No Chaos Covenant, No unique force, On foot, Unarmed,
       Retain *, Keep Jumppacks, Melee weapon, Ranged weapon, Heavy weapon, Replace with Ranged Weapon]
  marker: true
# A sheet says these in its own words
- of: [Warlord, Warlord *, Level 1, Mastery Level *, Psyker, Psyker Level *, Psyker Mastery Level *,
       Daemonic Psyker Level *]
  marker: true
- {of: [Psychic Powers, Super-heavy Flyer, Super-heavy Walker], marker: true}
- {of: [Warlord Traits, Warlord Traits *, Chapter Tactics - Allied Detachment], marker: false}

- {of: [Force Options, Relics and Detachment-rules], marker: false, called: Supplement}
- {of: [No unique force], called: "None"}
- {of: [Relics and Detachment-rules > Codex Blood Angels], marker: true}
- {of: [Show Iyanden Supplement], marker: false, called: Iyanden Supplement}
- {of: [Champions of Fenris Options], called: Champions of Fenris}

- {of: [Infantry], book: Dark Angels, called: On foot}
- {of: [Swap Lightning Claws for TH SS], called: Thunder Hammer and Storm Shield}
- {of: [Chaplain > Infantry], called: Chaplain}
- {of: ["*Prometheus > 2 x Twin Linked heavy bolters"], edition: 6e, called: Twin-linked Heavy Bolter}

# The copies that a weapons team has
- {of: [Frag Grenades T], called: Frag Grenades}
- {of: [Krak Grenades T], called: Krak Grenades}
- {of: [Flak Armour T], called: Flak Armour}
- {of: [Sub-flak Armour T], called: Sub-flak Armour}
- {of: [Carapace Armour T], called: Carapace Armour}
- {of: [Close Combat Weapon T], called: Close Combat Weapon}
- {of: [Laspistol T], called: Laspistol}
- {of: [Acid Gas Bombs T], called: Acid Gas Bombs}
- {of: [Veteran Sarg], called: Veteran Sergeant}
- {of: [Chaos Cultists > Squad models], called: Cultist}
- {of: [Chaos Cultists > Champions upgrade], called: Cultist Champion}
- {of: [Chaos Spawn > Spawn count], called: Spawn}
- {of: [Mutilator > Multilator], called: Mutilator}
