name: Backpack
type: gear
img: systems/saga/icons/backpack.svg
system:
  identifier: backpack
  description: <p>Canvas on a frame, which spreads a load as armor does.</p>
  massKg: 1
  priceDollars: 60
  evidence:
    massKg: estimated
    priceDollars: estimated
