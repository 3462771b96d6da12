name: Froid des abysses
description: La lame se couvre de givre, et les armures cassent comme du verre.
use: boost
cost: { legend: 2 }
damage: 1
piercing: true
---
name: Filet de Rán
description: Des mailles d'algues, qui tirent vers le fond.
use: attack
uses: 1
roll: Dextérité + Lancer
targets: 2
effect: { name: Dans le filet, description: L'eau monte à chaque geste., held: true, each-turn: { bashing: 1 } }
