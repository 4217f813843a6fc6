name: Rope
type: gear
img: systems/saga/icons/rope-coil.svg
system:
  identifier: rope
  description: <p>20 m of hemp that bears a climber in armor.</p>
  massKg: 2
  priceDollars: 40
  evidence:
    massKg: estimated
    priceDollars: estimated
