name: Chain mail
type: armor
img: systems/saga/icons/chain-mail.svg
system:
  identifier: chain-mail
  description: <p>A close weave of fine links, denser than ring mail.</p>
  protection: 14
  massKg: 21
  priceDollars: 14700
  evidence:
    protection: estimated
    massKg: stated
    priceDollars: estimated
