name: Light plate
type: armor
img: systems/saga/icons/chest-armor.svg
system:
  identifier: light-plate
  description: <p>Plate beaten to 1 mm. It stops no more than ring mail at twice the price, and looks far grander.</p>
  protection: 10
  massKg: 15
  priceDollars: 15000
  evidence:
    protection: stated
    massKg: stated
    priceDollars: stated
