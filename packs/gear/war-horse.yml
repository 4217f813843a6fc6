name: War horse
type: gear
img: systems/saga/icons/chess-knight.svg
system:
  identifier: war-horse
  description: <p>A heavy mount that will carry armor into a charge, with its tack. Choose it as your mount on the Fight tab, and it becomes a creature of your own.</p>
  massKg: 0
  packed: false
  priceDollars: 25000
  evidence:
    massKg: estimated
    priceDollars: estimated
flags:
  saga:
    creature: Compendium.saga.creatures.Actor.X7tZ9OoftkL7dhMO
