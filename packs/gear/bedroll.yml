name: Bedroll
type: gear
img: systems/saga/icons/sleeping-bag.svg
system:
  identifier: bedroll
  description: <p>A padded roll for sleeping on cold ground.</p>
  massKg: 2
  priceDollars: 60
  evidence:
    massKg: estimated
    priceDollars: estimated
