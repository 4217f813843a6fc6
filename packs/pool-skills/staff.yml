name: Staff
type: poolSubSkill
img: systems/saga/icons/wizard-staff.svg
system:
  identifier: staff
  description: <p>Both ends of a stout stick.</p>
  attribute: dexterity
  skill: Polearms
  dice: 1
