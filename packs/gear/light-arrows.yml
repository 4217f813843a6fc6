name: Light arrows
type: ammunition
img: systems/saga/icons/arrow-cluster.svg
system:
  identifier: light-arrows
  description: <p>Cut to fit a light bow. A score costs as much as the weapon.</p>
  key: light arrow
  quantity: 20
  massKg: 0.025
  priceDollars: 20
  evidence:
    massKg: estimated
    priceDollars: estimated
