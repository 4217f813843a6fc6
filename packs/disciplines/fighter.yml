name: Fighter
type: discipline
img: systems/saga/icons/crossed-swords.svg
system:
  description: <p>Each level adds one to striking accuracy and to firing accuracy.</p>
  identifier: fighter
