name: Driving
type: poolSkill
img: systems/saga/icons/steering-wheel.svg
system:
  identifier: driving
  description: <p>Cars, trucks and bikes, when the road turns nasty.</p>
  attribute: dexterity
  dice: 1
