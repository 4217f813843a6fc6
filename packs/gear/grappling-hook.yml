name: Grappling hook
type: gear
img: systems/saga/icons/grapple.svg
system:
  identifier: grappling-hook
  description: <p>Three iron prongs and an eye for a rope.</p>
  massKg: 1
  priceDollars: 50
  evidence:
    massKg: estimated
    priceDollars: estimated
