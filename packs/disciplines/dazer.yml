name: Dazer
type: discipline
img: systems/saga/icons/knockout.svg
system:
  description: <p>Times a surprise blow so that its victim misses the warning. Each level takes 2 off the roll needed. It is no help with missiles.</p>
  identifier: dazer
