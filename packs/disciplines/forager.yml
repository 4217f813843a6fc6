name: Forager
type: discipline
img: systems/saga/icons/berries-bowl.svg
system:
  description: <p>Finds food and water in the wild.</p>
  identifier: forager
