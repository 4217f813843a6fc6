name: Fishing line
type: gear
img: systems/saga/icons/fishing-hook.svg
system:
  identifier: fishing-line
  description: <p>With hooks and a float.</p>
  massKg: 0.05
  priceDollars: 5
  evidence:
    massKg: estimated
    priceDollars: estimated
