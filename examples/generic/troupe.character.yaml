name: L’éclaireuse
player: Place 1
life: 18
attributes: { Agilité: 3, Vigueur: 1 }
counters: { Flèches: 12 }
techniques: [Tir à l’arc]
items:
  - { name: Onguent, heals: 1d6 }
rolls:
  Pister: 2d20kh1 + Agilité vs 14
---
name: Le passeur
life: 20
attributes: { Agilité: 1, Vigueur: 3 }
techniques: [Coup de torche]
