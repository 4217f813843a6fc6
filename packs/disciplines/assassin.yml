name: Assassin
type: discipline
img: systems/saga/icons/cloak-dagger.svg
system:
  description: <p>A dazer and a thief in one. Every gain counts for both.</p>
  identifier: assassin
