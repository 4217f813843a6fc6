name: Thievery
type: poolSkill
img: systems/saga/icons/robber-mask.svg
system:
  identifier: thievery
  description: <p>Light fingers on other people's purses and doors.</p>
  attribute: dexterity
  dice: 1
