name: Honeyed Word
type: spell
img: systems/saga/icons/honey-jar.svg
system:
  identifier: honeyed-word
  description: <p>Someone comes to think of you as an old friend. The GM rolls in secret.</p>
  level: 5
  aim: targets
  assaults:
    - kind: hazard
      name: Sweet talk
      level: 18
      attribute: int
      secret: true
  conditions:
    - beguiled
  duration:
    unit: day
    amount: 1
  evidence:
    level: estimated
    assaults: estimated
    duration: estimated
