name: Healing potion
type: gear
img: systems/saga/icons/health-potion.svg
system:
  identifier: healing-potion
  description: <p>A bitter draught that closes hurts. It is this system's invention.</p>
  massKg: 0.2
  priceDollars: 2000
  packed: false
  aim: touch
  healing: 1D6+2
  duration:
    unit: instant
  evidence:
    massKg: estimated
    priceDollars: estimated
