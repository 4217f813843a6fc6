name: Large shield
type: shield
img: systems/saga/icons/roman-shield.svg
system:
  identifier: large-shield
  description: <p>70 by 100 cm of 2 mm steel. Crouch behind it, and it adds its protection against missiles.</p>
  defense: 5
  protection: 20
  massKg: 13
  priceDollars: 2600
  evidence:
    defense: estimated
    protection: stated
    massKg: stated
    priceDollars: estimated
