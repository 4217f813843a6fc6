name: Torch
type: gear
img: systems/saga/icons/torch.svg
system:
  identifier: torch
  description: <p>About an hour of smoky light.</p>
  massKg: 0.4
  priceDollars: 2
  evidence:
    massKg: estimated
    priceDollars: estimated
