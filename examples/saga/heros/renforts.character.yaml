name: Gwendal
description: Le forgeron. Sorti de sa cage, il a retrouvé son marteau et sa mauvaise humeur.
attributes: { Force: 4, Réaction: 2, Encaissement: 2, Stress: 3 }
skills: { Masse: 4, Esquive: 3 }
life: 20
weapons:
  - { name: Marteau de forge, skill: Masse, defense: 1, damage: 2 }
armor: Tablier de forge
techniques: [Moulinet, Rempart]
counters: { Souffle: 2 }
modifiers:
  - { name: Colère, value: 3, to: damage, when: life < 10 }
---
name: Oanez
description: La rebouteuse du village. Elle a suivi les autres de loin, son panier au bras.
attributes: { Force: 2, Réaction: 3, Encaissement: 2, Stress: 4 }
skills: { Serpe: 3, Esquive: 4, Herboristerie: 4 }
life: 14
weapons:
  - { name: Serpe, skill: Serpe, defense: 1, damage: 2 }
techniques: [Rebouter]
items:
  - { name: Hydromel, count: 2, heals: 1d6, effect: { name: Cœur au ventre, value: 1, turns: 2 } }
