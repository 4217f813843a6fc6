name: Bracer
type: shield
img: systems/saga/icons/bracer.svg
system:
  identifier: bracer
  description: <p>A steel sleeve and glove for the off arm. At a pinch, a rolled blanket does as well.</p>
  defense: 1
  protection: 20
  massKg: 0.5
  priceDollars: 100
  evidence:
    defense: estimated
    protection: stated
    massKg: estimated
    priceDollars: estimated
