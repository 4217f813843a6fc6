name: Banded armor
type: armor
img: systems/saga/icons/lamellar.svg
system:
  identifier: banded-armor
  description: <p>Metal hoops around the body, mounted on hide.</p>
  protection: 16
  massKg: 24
  priceDollars: 19200
  evidence:
    protection: derived
    massKg: estimated
    priceDollars: estimated
