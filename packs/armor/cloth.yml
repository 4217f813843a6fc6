name: Cloth armor
type: armor
img: systems/saga/icons/shirt.svg
system:
  identifier: cloth-armor
  description: "<p>Heavy everyday clothes: better than bare skin, and welcome anywhere.</p>"
  protection: 1
  massKg: 1.5
  priceDollars: 75
  evidence:
    protection: estimated
    massKg: estimated
    priceDollars: estimated
