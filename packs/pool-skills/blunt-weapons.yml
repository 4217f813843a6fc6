name: Blunt weapons
type: poolSkill
img: systems/saga/icons/flanged-mace.svg
system:
  description: <p>Weapons that do their work by weight.</p>
  attribute: dexterity
  dice: 1
