name: Ring mail
type: armor
img: systems/saga/icons/mail-shirt.svg
system:
  identifier: ring-mail
  description: <p>The usual armor of guards and adventurers. Looked after, it outlives its owner.</p>
  protection: 10
  massKg: 15
  priceDollars: 7500
  evidence:
    protection: stated
    massKg: stated
    priceDollars: stated
