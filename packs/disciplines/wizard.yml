name: Wizard
type: discipline
img: systems/saga/icons/pointy-hat.svg
system:
  description: <p>Prepares spells in slots and casts them later. Raising the level takes intelligence 10. Training takes twice as long for one who starts as an adult.</p>
  identifier: wizard
