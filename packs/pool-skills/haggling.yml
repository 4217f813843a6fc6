name: Haggling
type: poolSubSkill
img: systems/saga/icons/two-coins.svg
system:
  identifier: haggling
  description: <p>Getting a better price.</p>
  attribute: willpower
  skill: Persuasion
  dice: 1
