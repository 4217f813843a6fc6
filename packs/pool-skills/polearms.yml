name: Polearms
type: poolSkill
img: systems/saga/icons/barbed-spear.svg
system:
  identifier: polearms
  description: <p>Weapons on a long shaft.</p>
  attribute: dexterity
  dice: 1
