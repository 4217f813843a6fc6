name: Healer's kit
type: gear
img: systems/saga/icons/medical-pack.svg
system:
  identifier: healers-kit
  description: <p>Splints, needles, thread and salves.</p>
  massKg: 1.2
  priceDollars: 300
  evidence:
    massKg: estimated
    priceDollars: estimated
