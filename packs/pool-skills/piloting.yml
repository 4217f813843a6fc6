name: Piloting
type: poolSkill
img: systems/saga/icons/spaceship.svg
system:
  identifier: piloting
  description: <p>Flying anything from a crop duster to a freighter.</p>
  attribute: dexterity
  dice: 1
