name: Bandages
type: gear
img: systems/saga/icons/bandage-roll.svg
system:
  identifier: bandages
  description: <p>Clean linen for binding a cut.</p>
  massKg: 0.1
  priceDollars: 5
  evidence:
    massKg: estimated
    priceDollars: estimated
