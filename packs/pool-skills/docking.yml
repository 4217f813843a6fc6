name: Docking
type: poolSubSkill
img: systems/saga/icons/rocket-thruster.svg
system:
  identifier: docking
  description: <p>Bringing a craft gently up to something that is also moving.</p>
  attribute: dexterity
  skill: Piloting
  dice: 1
