name: Rations
type: gear
img: systems/saga/icons/bread.svg
system:
  identifier: rations
  description: <p>One day's hard bread, cheese and dried meat.</p>
  massKg: 0.7
  priceDollars: 10
  evidence:
    massKg: estimated
    priceDollars: estimated
