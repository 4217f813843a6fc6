name: Whetstone
type: gear
img: systems/saga/icons/stone-block.svg
system:
  identifier: whetstone
  description: <p>Ten minutes with it give a dulled edge back one point of power.</p>
  massKg: 0.2
  priceDollars: 10
  evidence:
    massKg: estimated
    priceDollars: estimated
