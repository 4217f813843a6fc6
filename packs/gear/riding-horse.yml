name: Riding horse
type: gear
img: systems/saga/icons/horse-head.svg
system:
  identifier: riding-horse
  description: <p>A steady mount for the road, with its tack. Choose it as your mount on the Fight tab, and it becomes a creature of your own.</p>
  massKg: 0
  packed: false
  priceDollars: 5000
  evidence:
    massKg: estimated
    priceDollars: estimated
flags:
  saga:
    creature: Compendium.saga.creatures.Actor.axUcttCuQyfnE8cr
