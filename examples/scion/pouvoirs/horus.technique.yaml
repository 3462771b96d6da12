name: Feu de Rê
kind: boon
level: 1
description: La balle s'embrase d'un soleil de midi, que les morts ne supportent pas.
use: boost
cost: { legend: 1 }
damage: 2
type: aggravated
---
name: Œil du faucon
kind: knack
description: Idriss voit à travers la brume, l'eau et les mensonges.
use: action
cost: { legend: 1 }
roll: Perception + Vigilance vs 3
speed: 3
