name: Trait de foudre
kind: boon
level: 2
description: L'éclair part de la pointe de la lance, et le métal ne protège guère.
cost: { legend: 2 }
roll: Astuce + Vigilance
speed: 4
accuracy: 2
damage: 10
type: lethal
piercing: true
---
name: Égide
kind: birthright
level: 2
description: Un nuage d'orage s'interpose, le temps d'un coup.
use: defense
cost: { legend: 2 }
soak: 2
