format: 1
name: Suivi générique
description: Un ordre de jeu, des jauges et des effets, pour un jeu dont vous appliquez les règles vous-même.
system: generic
conditions:
  - { name: En feu, each-turn: { life: -2 }, turns: 2 }
