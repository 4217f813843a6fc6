name: Crossbow
type: poolSubSkill
img: systems/saga/icons/crossbow.svg
system:
  identifier: crossbow
  description: <p>Spanned first and aimed at leisure.</p>
  attribute: dexterity
  skill: Archery
  dice: 1
