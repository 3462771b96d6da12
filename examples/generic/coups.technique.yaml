name: Tir à l’arc
roll: 1d20 + Agilité vs 12
damage: 1d8 + 2
cost: { Flèches: 1 }
---
name: Coup de torche
roll: 1d20 + Vigueur vs 13
damage: 1d6
effect: En feu
