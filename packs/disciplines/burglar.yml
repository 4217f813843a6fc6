name: Burglar
type: discipline
img: systems/saga/icons/robber.svg
system:
  description: <p>The part of thieving that gets someone into a house. The choice of skills is our estimate.</p>
  identifier: burglar
