name: Blanket
type: gear
img: systems/saga/icons/blanket.svg
system:
  identifier: blanket
  description: <p>Thick wool. Wound around the forearm, it serves as a bracer.</p>
  massKg: 1.2
  priceDollars: 30
  evidence:
    massKg: estimated
    priceDollars: estimated
