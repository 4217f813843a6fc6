name: Heavy arrows
type: ammunition
img: systems/saga/icons/broadhead-arrow.svg
system:
  identifier: heavy-arrows
  description: <p>Stiff enough for a heavy bow. A score costs as much as the weapon.</p>
  key: heavy arrow
  quantity: 20
  massKg: 0.06
  priceDollars: 60
  evidence:
    massKg: estimated
    priceDollars: derived
