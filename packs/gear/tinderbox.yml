name: Tinderbox
type: gear
img: systems/saga/icons/flint-spark.svg
system:
  identifier: tinderbox
  description: <p>Flint, steel and charred cloth.</p>
  massKg: 0.1
  priceDollars: 10
  evidence:
    massKg: estimated
    priceDollars: estimated
