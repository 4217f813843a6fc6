name: Beguile
type: spell
img: systems/saga/icons/charm.svg
system:
  identifier: beguile
  description: <p>Aim it at a mind as you would a missile. One who is hit faces an intelligence hazard. The extent is
    our estimate, and level 15 is taken from a single example.</p>
  level: 1
  link: http://dramaturgist.com/Rules/Magic.html
  aim: missile
  extentM: 2
  assaults:
    - kind: hazard
      name: Beguiled
      level: 15
      attribute: int
  conditions: [beguiled]
  evidence:
    level: stated
    extentM: estimated
    assaults: estimated
