name: Medium shield
type: shield
img: systems/saga/icons/checked-shield.svg
system:
  identifier: medium-shield
  description: "<p>50 by 70 cm: the infantry's shield, good against blades and arrows alike.</p>"
  defense: 4
  protection: 20
  massKg: 6.5
  priceDollars: 1300
  evidence:
    defense: stated
    protection: stated
    massKg: estimated
    priceDollars: estimated
