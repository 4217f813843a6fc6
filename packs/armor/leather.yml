name: Leather armor
type: armor
img: systems/saga/icons/leather-vest.svg
system:
  identifier: leather-armor
  description: <p>Quilting faced with hide. Worn daily, it gives about five years of use.</p>
  protection: 6
  massKg: 9
  priceDollars: 2700
  evidence:
    protection: estimated
    massKg: estimated
    priceDollars: estimated
