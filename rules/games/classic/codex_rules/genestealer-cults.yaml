- {rule: Brood Instinct, joined only by: Patriarch}
- {rule: Transport Capacity (Goliath Truck), enforced by: traits}
- {rule: Telepathic Summons, says: [extra models, always arrive], ignored: the units are summoned in play}

# Cult Insurrection
- {rule: An Uprising Generations in the Making, except: Vehicle, grants: Infiltrate}

# Formations
- {rule: Lords of the Brood, says: [single unit, same unit], must: join the same unit}
- {rule: Mechanised Ambush, says: start the game embarked, units: Neophyte Hybrids, must: start embarked}
- {rule: Mechanised Ambush, says: Outflank, units: Vehicle, except: Scout Sentinels, grants: Outflank}
- {rule: Reckless Fanaticism, starts aboard: Goliath Truck}
- {rule: Time to Rise Up, except: Dedicated Transport, must: infiltrate}
