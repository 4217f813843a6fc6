name: Deception
type: poolSkill
img: systems/saga/icons/drama-masks.svg
system:
  identifier: deception
  description: <p>Lies, disguises and a straight face.</p>
  attribute: wit
  dice: 1
