name: Iron spikes
type: gear
img: systems/saga/icons/nails.svg
system:
  identifier: iron-spikes
  description: <p>Ten, for holding a rope or wedging a door.</p>
  massKg: 0.8
  priceDollars: 15
  evidence:
    massKg: estimated
    priceDollars: estimated
