name: Cooking pot
type: gear
img: systems/saga/icons/cooking-pot.svg
system:
  identifier: cooking-pot
  description: <p>Enough stew for four.</p>
  massKg: 1
  priceDollars: 35
  evidence:
    massKg: estimated
    priceDollars: estimated
