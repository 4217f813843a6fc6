name: Investigation
type: poolSkill
img: systems/saga/icons/spyglass.svg
system:
  identifier: investigation
  description: <p>Working out what happened from what was left behind.</p>
  attribute: wit
  dice: 1
