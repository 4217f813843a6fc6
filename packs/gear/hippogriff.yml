name: Hippogriff
type: gear
img: systems/saga/icons/griffin-symbol.svg
system:
  identifier: hippogriff
  description: <p>A frail mount that flies, with its tack. Choose it as your mount on the Fight tab, and it becomes a creature of your own.</p>
  massKg: 0
  packed: false
  priceDollars: 200000
  evidence:
    massKg: estimated
    priceDollars: estimated
flags:
  saga:
    creature: Compendium.saga.creatures.Actor.uBHE6L371zNp0LTm
