name: Chain mail
type: poolArmor
img: systems/saga/icons/chain-mail.svg
system:
  identifier: chain-mail
  description: <p>Fantasy. A shirt of riveted rings.</p>
  armor: 2
