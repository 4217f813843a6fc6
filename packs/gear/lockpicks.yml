name: Lockpicks
type: gear
img: systems/saga/icons/lockpicks.svg
system:
  identifier: lockpicks
  description: <p>Picks and tension bars in a leather roll.</p>
  massKg: 0.1
  priceDollars: 200
  evidence:
    massKg: estimated
    priceDollars: estimated
