name: Crossbow bolts
type: ammunition
img: systems/saga/icons/heavy-arrow.svg
system:
  identifier: crossbow-bolts
  description: <p>Short, thick shafts for a crossbow. A score costs as much as the weapon.</p>
  key: bolt
  quantity: 20
  massKg: 0.06
  priceDollars: 75
  evidence:
    massKg: estimated
    priceDollars: estimated
