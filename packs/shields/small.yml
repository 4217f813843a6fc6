name: Small shield
type: shield
img: systems/saga/icons/viking-shield.svg
system:
  identifier: small-shield
  description: <p>A 40 cm round shield that almost anyone can carry unburdened.</p>
  defense: 3
  protection: 20
  massKg: 2.3
  priceDollars: 500
  evidence:
    defense: estimated
    protection: stated
    massKg: estimated
    priceDollars: estimated
