name: Manacles
type: gear
img: systems/saga/icons/manacles.svg
system:
  identifier: manacles
  description: <p>A prisoner who cannot move cannot dodge.</p>
  massKg: 1
  priceDollars: 80
  evidence:
    massKg: estimated
    priceDollars: estimated
