name: Moth's Cloak
type: spell
img: systems/saga/icons/invisible.svg
system:
  identifier: moths-cloak
  description: <p>Eyes slide off you until you choose to be seen.</p>
  level: 8
  aim: self
  conditions:
    - invisible
  duration:
    unit: untilEnded
  evidence:
    level: estimated
