name: Chair vaillante
kind: knack
description: Referme une blessure.
use: support
cost: { legend: 1 }
heals: 1
---
name: Regard qui cloue
kind: knack
description: Qui croise ses yeux oublie ce qu'il allait faire.
use: attack
cost: { legend: 1 }
roll: Apparence + Présence
resisted-by: Volonté + Intégrité + Légende
effect: { name: Cloué, prevents: [act], turns: 5 }
---
name: Bracelet d'orage
kind: birthright
level: 2
use: passive
effect: { value: 1, to: soak }
---
name: Mur de boucliers
kind: boon
level: 1
description: Elle se jette devant un ami, et la foudre mord qui la manque.
use: defense
protects: allies
cost: { legend: 1 }
defense: 1
damage: Légende
