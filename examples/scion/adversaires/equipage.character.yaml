name: Draugr
description: Un rameur de Hrolf, couvert de berniques.
legend: 1
willpower: 1
attributes: { Force: 4, Dextérité: 3, Vigueur: 2, Astuce: 1 }
skills: { Sports: 1, Mêlée: 3, Bagarre: 2, Vigilance: 2 }
weapons:
  - { name: Scramasaxe, skill: Mêlée, accuracy: 1, damage: 5, type: lethal, speed: 5 }
---
name: Harponneur
extends: Draugr
description: Il guette sous la surface, et ne se montre que pour lancer.
skills: { Lancer: 4 }
weapons:
  - { name: Harpon, skill: Lancer, accuracy: 1, damage: 5, type: lethal, speed: 6, piercing: true }
