name: Acrobatics
type: poolSkill
img: systems/saga/icons/acrobatic.svg
system:
  identifier: acrobatics
  description: <p>Leaps, tumbles and keeping your feet on a ledge.</p>
  attribute: dexterity
  dice: 1
