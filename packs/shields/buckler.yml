name: Buckler
type: shield
img: systems/saga/icons/round-shield.svg
system:
  identifier: buckler
  description: <p>A 25 cm disc held in the fist, for turning blades.</p>
  defense: 2
  protection: 20
  massKg: 0.9
  priceDollars: 200
  evidence:
    defense: estimated
    protection: stated
    massKg: estimated
    priceDollars: estimated
