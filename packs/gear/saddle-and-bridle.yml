name: Saddle and bridle
type: gear
img: systems/saga/icons/saddle.svg
system:
  identifier: saddle-and-bridle
  description: <p>Tack for a horse, which should be the one to carry it.</p>
  massKg: 12
  priceDollars: 700
  evidence:
    massKg: estimated
    priceDollars: estimated
