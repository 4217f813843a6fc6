name: Blunt weapons
type: poolSkill
img: systems/saga/icons/flanged-mace.svg
system:
  identifier: blunt-weapons
  description: <p>Weapons that do their work by weight.</p>
  attribute: dexterity
  dice: 1
