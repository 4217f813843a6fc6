name: Spear
type: poolSubSkill
img: systems/saga/icons/barbed-spear.svg
system:
  identifier: spear
  description: <p>A point on a pole, kept between you and trouble.</p>
  attribute: dexterity
  skill: Polearms
  dice: 1
