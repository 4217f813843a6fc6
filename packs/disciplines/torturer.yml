name: Torturer
type: discipline
img: systems/saga/icons/manacles.svg
system:
  description: <p>Gets answers from a captive by pain. A tough captive holds out longer.</p>
  identifier: torturer
