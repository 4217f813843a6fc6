name: Hammer
type: gear
img: systems/saga/icons/claw-hammer.svg
system:
  identifier: hammer
  description: <p>For spikes and tent pegs.</p>
  massKg: 0.6
  priceDollars: 20
  evidence:
    massKg: estimated
    priceDollars: estimated
