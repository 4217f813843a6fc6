name: Cloak
type: gear
img: systems/saga/icons/cloak.svg
system:
  identifier: cloak
  description: <p>Hooded, and proof against most rain.</p>
  massKg: 1.3
  priceDollars: 90
  evidence:
    massKg: estimated
    priceDollars: estimated
