name: Plate armor
type: armor
img: systems/saga/icons/breastplate.svg
system:
  identifier: plate-armor
  description: <p>A jointed shell of 2 mm steel with a visored helmet. It burdens even the strongest on foot.</p>
  protection: 20
  massKg: 30
  priceDollars: 30000
  evidence:
    protection: stated
    massKg: stated
    priceDollars: derived
