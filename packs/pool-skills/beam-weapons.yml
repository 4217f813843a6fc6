name: Beam weapons
type: poolSkill
img: systems/saga/icons/ray-gun.svg
system:
  identifier: beam-weapons
  description: <p>Lasers, blasters and their kin.</p>
  attribute: dexterity
  dice: 1
