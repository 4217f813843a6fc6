name: Chain mail
type: poolArmor
img: systems/saga/icons/chain-mail.svg
system:
  description: <p>Fantasy. A shirt of riveted rings.</p>
  armor: 2
