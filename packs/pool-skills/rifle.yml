name: Rifle
type: poolSubSkill
img: systems/saga/icons/rifle.svg
system:
  identifier: rifle
  description: <p>Long guns, fired from the shoulder.</p>
  attribute: dexterity
  skill: Firearms
  dice: 1
