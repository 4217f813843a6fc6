name: Perception
type: poolSkill
img: systems/saga/icons/eye-target.svg
system:
  identifier: perception
  description: <p>Noticing what others walk past.</p>
  attribute: wit
  dice: 1
