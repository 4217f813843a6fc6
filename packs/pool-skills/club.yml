name: Club
type: poolSubSkill
img: systems/saga/icons/wood-club.svg
system:
  identifier: club
  description: <p>Cudgels, batons and maces.</p>
  attribute: dexterity
  skill: Blunt weapons
  dice: 1
