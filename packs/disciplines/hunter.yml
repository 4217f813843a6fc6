name: Hunter
type: discipline
img: systems/saga/icons/deer.svg
system:
  description: <p>Finds game and gets within shot of it. The shot is a missile attack.</p>
  identifier: hunter
