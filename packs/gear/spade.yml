name: Spade
type: gear
img: systems/saga/icons/spade.svg
system:
  identifier: spade
  description: <p>For digging things up, or in.</p>
  massKg: 1.6
  priceDollars: 30
  evidence:
    massKg: estimated
    priceDollars: estimated
