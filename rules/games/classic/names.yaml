# The community's data sorts detachments by putting their army's initials first.
initials:
  [AM DKK, AdM, BA, CD, CSM, Chaos KD, Chaos RK, DA, DE, DW, E, EC, GK, IK, LotD, Nec, RH, SAV,
   SM, SM IF, SM IH, SM RG, SM SAL, SM UM, SM WS, Tau, "Y"]

# Those that differ from the book by more.
detachments:
  AdM Conclave Aquisitiorius: Conclave Acquisitorius
  AdM Conclave Aquisitorius: Conclave Acquisitorius
  AdM Conclave Aquistitorius: Conclave Acquisitorius
  EC Corsair Fleet Raiding Company [FW]: Corsair Fleet Raiding Company
  GK Deamonhunter Strike Force: Daemonhunter Strike Force
  Inquisitorial Representative (C:IA): Inquisitorial Representative
  Ork Great Waaagh! Detachment (Waaagh Ghaz): Great Waaagh! Detachment
  Ork Great Waaagh-Band (Waaagh Ghaz): Great Waaagh!-band
  Ork Horde Detachment (Codex Orks): Ork Horde Detachment
  TY - Hive Fleet Detachement: Hive Fleet Detachment
  Unbound Army (Faction): Unbound Army
  # Sentences bring their own "the".
  CSM The Purge: Purge Detachment
  RH The Purge: Purge Detachment
  The Wolves Unleashed Detachment: Wolves Unleashed Detachment

# By a word in their names, the game system's detachments that are one faction's alone.
factions:
  Inquisitorial: Inquisition
  Knight: Imperial Knights
  Legion of the Damned: Legion of the Damned
