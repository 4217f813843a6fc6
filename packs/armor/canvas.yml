name: Canvas armor
type: armor
img: systems/saga/icons/robe.svg
system:
  identifier: canvas-armor
  description: <p>Stiff sailcloth that turns thorns and glancing cuts.</p>
  protection: 2
  massKg: 3
  priceDollars: 300
  evidence:
    protection: estimated
    massKg: estimated
    priceDollars: estimated
