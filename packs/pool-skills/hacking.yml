name: Hacking
type: poolSubSkill
img: systems/saga/icons/circuitry.svg
system:
  identifier: hacking
  description: <p>Getting into systems that were built to keep you out.</p>
  attribute: knowledge
  skill: Computers
  dice: 1
