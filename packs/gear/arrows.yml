name: Arrows
type: ammunition
img: systems/saga/icons/quiver.svg
system:
  identifier: arrows
  description: <p>Cut to fit a medium bow. A score costs as much as the weapon.</p>
  key: arrow
  quantity: 20
  massKg: 0.04
  priceDollars: 40
  evidence:
    massKg: estimated
    priceDollars: estimated
