name: Locksmith
type: discipline
img: systems/saga/icons/padlock-open.svg
system:
  description: <p>Opening locks alone, which advances faster than thieving.</p>
  identifier: locksmith
