name: Haggling
type: poolSubSkill
img: systems/saga/icons/two-coins.svg
system:
  description: <p>Getting a better price.</p>
  attribute: willpower
  skill: Persuasion
  dice: 1
