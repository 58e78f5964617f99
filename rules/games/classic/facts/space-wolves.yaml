- {of: [Stormwolf], transport: {seats: 16}}
- {of: [Stormfang Gunship], transport: {seats: 6}}
- {of: [Bjorn the Fell-Handed*, Murderfang*], keywords: [Dreadnought]}
- {of: [Sternhammers Wulfen Guard, Wolves of the Redmaw], is: container}
- {of: [The Redmaw], is: wargear, named: false}
- {of: [Iron Priest, Lone Wolf], types: [Infantry, Character]}
- {of: [Lone Wolf], unjoinable: true}
- of: [Logan Grimnar*, Arjac Rockfist*]
  rules: [Bulky, Deep Strike, Relentless]
  keywords: [Terminator]
# The 2009 codex's Terminators do not teleport.
- of: [Terminator Armour, Runic Terminator Armour, Logan Grimnar*, Arjac Rockfist*]
  edition: 6e
  lacks: [Deep Strike]
- {of: [Armour of Asvald Stormwrack], rules: [Bulky, Deep Strike, Relentless]}
- {of: [Wulfen], edition: 7e, rules: [Bulky]}
- {of: [Swiftclaw Attack Bike], is: model}

# Thunderwolves
- {of: [Thunderwolf, Thunderwolf Mount], becomes: [Cavalry], stats: {S: "+1", T: "+1", A: "+1"}}
- {of: [Thunderwolf, Thunderwolf Mount], edition: 7e, stats: {S: "+1", T: "+1", A: "+1", W: "+1"}}
- of: [Thunderwolf, Thunderwolf Mount, Canis Wolfborn]
  edition: 6e
  joins_only: [Thunderwolf Cavalry, Fenrisian Wolves]
- {of: [Fenrisian Wolf Pack], keywords: [Fenrisian Wolves]}

# Wolf Guard, who in 6th edition may be sent to lead other packs
- of: [Wolf Guard Pack > Power Armour, Wolf Guard Pack > Terminator Armour,
       Wolf Guard Pack > Arjac Rockfist]
  typed: Infantry
  edition: 6e
  detaches: true
  joins_only: &packs [Blood Claws Pack, Grey Hunters Pack, Long Fangs Pack, Swiftclaw Biker Pack,
                      Wolf Scouts]
- of: [Wolf Guard Pack > Power Armour]
  typed: Bike
  edition: 6e
  types: [Infantry]
  detaches: true
  joins_only: *packs
- {of: [Lukas the Trickster*], edition: 7e, joins_only: [Blood Claws]}
- {of: [Arjac Rockfist*], edition: 7e, joins_only: [Wolf Guard, Wolf Guard Terminators]}
- {of: ["*Blood Claws"], keywords: [Blood Claws]}

# Rune Priests
- {of: [Rune Priest], mastery: 1}
- {of: [Master of Runes, Njal Stormcaller*], mastery: 2}
- of: [Rune Priest, Njal Stormcaller*]
  edition: 6e
  disciplines: [Biomancy, Divination, Telekinesis]
- of: [Rune Priest, Njal Stormcaller*]
  edition: 7e
  disciplines: [Biomancy, Divination, Telekinesis, Tempestas, Daemonology (Sanctic),
                Daemonology (Malefic)]

# The 2009 codex's file
- of: [Wolf Guard Pack > Power Armour, Wolf Guard Pack > Terminator Armour]
  edition: 6e
  typed: Infantry
  called: Wolf Guard in *
  rules: [Counter-attack]  # which the file gives only to the pack that he leaves
- {of: [Fenrisian Wolf Pack > Cyberwolf], edition: 6e, is: promotion}
