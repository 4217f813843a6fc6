name: Adamantine plate
type: armor
img: systems/saga/icons/shoulder-armor.svg
system:
  identifier: adamantine-plate
  description: "<p>Plate in a far harder metal than steel: a +5 suit, and seldom for sale.</p>"
  protection: 25
  massKg: 30
  priceDollars: 300000
  evidence:
    protection: stated
    massKg: estimated
    priceDollars: estimated
