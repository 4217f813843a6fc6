name: Light ring mail
type: armor
img: systems/saga/icons/mail-shirt.svg
system:
  identifier: light-ring-mail
  description: <p>Ring mail in a finer wire, at four fifths of the mass, protection and price.</p>
  protection: 8
  massKg: 12
  priceDollars: 6000
  evidence:
    protection: stated
    massKg: stated
    priceDollars: stated
