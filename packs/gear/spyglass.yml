name: Spyglass
type: gear
img: systems/saga/icons/spyglass.svg
system:
  identifier: spyglass
  description: <p>For counting the bandits before they count you.</p>
  massKg: 0.5
  priceDollars: 600
  evidence:
    massKg: estimated
    priceDollars: estimated
