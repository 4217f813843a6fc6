name: Brawling
type: poolSkill
img: systems/saga/icons/punch.svg
system:
  identifier: brawling
  description: <p>Fists, knees and elbows. Bare hands attack with this.</p>
  attribute: dexterity
  dice: 1
