name: Healer
type: discipline
img: systems/saga/icons/healing.svg
system:
  description: <p>Treats cuts, breaks, sickness and troubled minds. Healers who work together roll once, at the best level among them.</p>
  identifier: healer
