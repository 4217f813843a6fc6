name: Climber
type: discipline
img: systems/saga/icons/mountain-climbing.svg
system:
  description: <p>Climbing alone, which advances faster than the wider disciplines that include it.</p>
  identifier: climber
