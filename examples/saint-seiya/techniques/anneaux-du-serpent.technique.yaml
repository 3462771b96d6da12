name: Anneaux du Serpent
description: Un serpent de Cosmos enlace jusqu'à trois adversaires et engourdit leurs bras.
use: attack
type: psychique
cost: 35%
damage: 90
targets: 3
effect: { name: Engourdi, value: -5, to: attack, turns: 2 }
