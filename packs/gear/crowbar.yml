name: Crowbar
type: gear
img: systems/saga/icons/crowbar.svg
system:
  identifier: crowbar
  description: <p>For when the thief gives up.</p>
  massKg: 1.8
  priceDollars: 30
  evidence:
    massKg: estimated
    priceDollars: estimated
