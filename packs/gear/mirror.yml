name: Mirror
type: gear
img: systems/saga/icons/mirror-mirror.svg
system:
  identifier: mirror
  description: <p>Polished steel, for signals and for looking round corners.</p>
  massKg: 0.1
  priceDollars: 25
  evidence:
    massKg: estimated
    priceDollars: estimated
