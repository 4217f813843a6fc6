name: Riding
type: poolSkill
img: systems/saga/icons/horse-head.svg
system:
  identifier: riding
  description: <p>Staying on a mount and making it go where you want.</p>
  attribute: dexterity
  dice: 1
