name: Scale mail
type: armor
img: systems/saga/icons/scale-mail.svg
system:
  identifier: scale-mail
  description: <p>Rows of metal scales, each lapping the one below.</p>
  protection: 12
  massKg: 18
  priceDollars: 10800
  evidence:
    protection: estimated
    massKg: estimated
    priceDollars: estimated
