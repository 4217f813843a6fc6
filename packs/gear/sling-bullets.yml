name: Sling bullets
type: ammunition
img: systems/saga/icons/stone-pile.svg
system:
  identifier: sling-bullets
  description: <p>Cast lead, which flies truer than a pebble. A score costs as much as the weapon.</p>
  key: bullet
  quantity: 20
  massKg: 0.05
  priceDollars: 1
  evidence:
    massKg: estimated
    priceDollars: estimated
