name: Thief
type: discipline
img: systems/saga/icons/lockpicks.svg
system:
  description: <p>Gets in, gets it and gets away unseen. Burdening counts against every roll that adds dexterity.</p>
  identifier: thief
