name: Mule
type: gear
img: systems/saga/icons/donkey.svg
system:
  identifier: mule
  description: <p>A sure-footed carrier, with its tack. Choose it as your mount on the Fight tab, and it becomes a creature of your own.</p>
  massKg: 0
  packed: false
  priceDollars: 2500
  evidence:
    massKg: estimated
    priceDollars: estimated
flags:
  saga:
    creature: Compendium.saga.creatures.Actor.7d9A35CjN537VfXe
