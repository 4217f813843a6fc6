name: Sack
type: gear
img: systems/saga/icons/knapsack.svg
system:
  identifier: sack
  description: <p>For carrying home what you did not set out with.</p>
  massKg: 0.2
  priceDollars: 3
  evidence:
    massKg: estimated
    priceDollars: estimated
