name: Lockpicking
type: poolSubSkill
img: systems/saga/icons/lockpicks.svg
system:
  identifier: lockpicking
  description: <p>Opening a mechanical lock without its key.</p>
  attribute: dexterity
  skill: Thievery
  dice: 1
