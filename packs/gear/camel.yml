name: Camel
type: gear
img: systems/saga/icons/camel.svg
system:
  identifier: camel
  description: <p>A mount for dry country, with its tack. Choose it as your mount on the Fight tab, and it becomes a creature of your own.</p>
  massKg: 0
  packed: false
  priceDollars: 6000
  evidence:
    massKg: estimated
    priceDollars: estimated
flags:
  saga:
    creature: Compendium.saga.creatures.Actor.xLjdpASMJS07e7Y3
