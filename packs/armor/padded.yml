name: Padded armor
type: armor
img: systems/saga/icons/fur-shirt.svg
system:
  identifier: padded-armor
  description: <p>Quilted cotton from head to ankle. It is warm work to fight in.</p>
  protection: 4
  massKg: 6
  priceDollars: 1200
  evidence:
    protection: estimated
    massKg: estimated
    priceDollars: estimated
