name: Stealth
type: poolSkill
img: systems/saga/icons/hooded-figure.svg
system:
  identifier: stealth
  description: <p>Moving unheard and staying unseen.</p>
  attribute: dexterity
  dice: 1
