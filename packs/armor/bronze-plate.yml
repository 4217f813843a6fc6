name: Bronze plate
type: armor
img: systems/saga/icons/abdominal-armor.svg
system:
  identifier: bronze-plate
  description: "<p>As heavy as steel plate and softer: a −5 suit.</p>"
  protection: 15
  massKg: 30
  priceDollars: 16875
  evidence:
    protection: stated
    massKg: stated
    priceDollars: estimated
