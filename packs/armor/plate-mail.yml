name: Plate mail
type: armor
img: systems/saga/icons/layered-armor.svg
system:
  identifier: plate-mail
  description: <p>Rigid plates where the body is straight, and chain where it bends.</p>
  protection: 18
  massKg: 27
  priceDollars: 24300
  evidence:
    protection: estimated
    massKg: estimated
    priceDollars: estimated
