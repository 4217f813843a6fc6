name: Pony
type: gear
img: systems/saga/icons/horseshoe.svg
system:
  identifier: pony
  description: <p>A small mount for a light rider, with its tack. Choose it as your mount on the Fight tab, and it becomes a creature of your own.</p>
  massKg: 0
  packed: false
  priceDollars: 2000
  evidence:
    massKg: estimated
    priceDollars: estimated
flags:
  saga:
    creature: Compendium.saga.creatures.Actor.ccW2vydO5IkAS67G
