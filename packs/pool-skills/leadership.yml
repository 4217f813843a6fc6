name: Leadership
type: poolSkill
img: systems/saga/icons/knight-banner.svg
system:
  identifier: leadership
  description: <p>Getting others to follow you into danger.</p>
  attribute: willpower
  dice: 1
