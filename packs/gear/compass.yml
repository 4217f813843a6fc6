name: Compass
type: gear
img: systems/saga/icons/compass.svg
system:
  identifier: compass
  description: <p>A needle in a brass case.</p>
  massKg: 0.1
  priceDollars: 150
  evidence:
    massKg: estimated
    priceDollars: estimated
