name: Writing kit
type: gear
img: systems/saga/icons/scroll-quill.svg
system:
  identifier: writing-kit
  description: <p>Paper, pens and ink in a dry case.</p>
  massKg: 0.4
  priceDollars: 40
  evidence:
    massKg: estimated
    priceDollars: estimated
