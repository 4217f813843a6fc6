name: Lamp oil
type: gear
img: systems/saga/icons/round-bottom-flask.svg
system:
  identifier: lamp-oil
  description: <p>A flask that keeps a lantern lit for two nights.</p>
  massKg: 0.5
  priceDollars: 5
  evidence:
    massKg: estimated
    priceDollars: estimated
