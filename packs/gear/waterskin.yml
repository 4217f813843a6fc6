name: Waterskin
type: gear
img: systems/saga/icons/waterskin.svg
system:
  identifier: waterskin
  description: <p>Weighed full, with a litre in it.</p>
  massKg: 1.2
  priceDollars: 15
  evidence:
    massKg: estimated
    priceDollars: estimated
