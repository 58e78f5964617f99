- {of: [Ghost Ark], transport: {seats: 10, only: [Necron Warriors, Necron Character]}}
- {of: [Warriors, Maynarkh Warrior Phalanx], keywords: [Necron Warriors]}
- {of: ["*"], typed: Character, keywords: [Necron Character]}
- {of: [Night Scythe], edition: 6e, transport: {seats: 15, also: {Jump Infantry: 2, Jetbike: 3}}}
- {of: [Night Scythe], edition: 7e, transport: {seats: 15}}
- of: [Triarch Praetorians > Night Scythe]
  edition: 7e
  transport: {seats: 15, also: {Jump Infantry: 2}}

# The Command Barge is its Overlord's transport in the 2011 codex, and one model with him in the 2015.
- of: ["* > Catacomb Command Barge"]
  edition: 6e
  is: unit
  transport: &barge {seats: 1, only: [Necron Character]}
- {of: ["* > Catacomb Command Barge"], edition: 7e, book: Dark Harvest, is: unit, transport: *barge}
- {of: [Catacomb Command Barge > Overlord], is: wargear}

- of: [Royal Court* > Cryptek, Royal Court* > Harbinger of *, Royal Court* > Necron Lord,
       Royal Court* > Maynarkh Lord]
  typed: Infantry
  detaches: true
  joins_only: [Necron Warriors, Immortals, Lychguard, Deathmarks]
- {of: ["*Immortals"], keywords: [Immortals]}
- {of: ["*Lychguards"], keywords: [Lychguard]}

- {of: [Ctan Shard], unlimited: true}
- {of: [Necron Monolith], rules: [Deep Strike]}
- {of: [Imotekh the Stormlord], rules: [Independent Character]}
- {of: [Canoptek Tomb Sentinel, Canoptek Tomb Stalker], types: [Monstrous Creature]}
- {of: [Transcendent Ctan], edition: 6e, types: [Gargantuan Creature]}
- {of: [Maynarkh *Scarab Swarms > *Scarab], is: model}
- {of: ["*Tomb Ziggurat*", "*Power Crucible*"], typed: Vehicle, types: [Fortification]}
- {of: [Gauss Pylon, Teleportation Matrix], rules: [Deep Strike]}
- of: [Formation Conclave of the Burning One > Cryptek]
  joins_only: ["Transcendent C'tan", "C'tan Shard of the Deceiver", "C'tan Shard of the Nightbringer"]

# Each of a Shard's powers is taken once in an army. The data limits only the other five.
- of: [Ctan Shard > Gaze of Death, Ctan Shard > Grand Illusion, Ctan Shard > Sentient Singularity,
       Ctan Shard > Times Arrow, Ctan Shard > Transdimensional Thunderbolt,
       Ctan Shard > Writhing Worldscape]
  edition: 6e
  named: true
- {of: ["*Lychguards"], edition: 6e, rules: [Reanimation Protocols]}
