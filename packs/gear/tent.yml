name: Tent
type: gear
img: systems/saga/icons/camping-tent.svg
system:
  identifier: tent
  description: <p>Waxed canvas for two, with poles and pegs.</p>
  massKg: 5
  priceDollars: 250
  evidence:
    massKg: estimated
    priceDollars: estimated
