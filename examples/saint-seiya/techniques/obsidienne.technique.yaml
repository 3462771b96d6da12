name: Mur d'Obsidienne
description: Le sol se soulève en une paroi de verre noir.
use: defense
type: physique
cost: 20%
bonus: 8
---
name: Éclats d'Obsidienne
description: La paroi vole en éclats. Du même type que la Pluie de Plumes, elle peut la rencontrer de front.
use: attack
type: physique
cost: 40%
damage: 170
weak-point: 2
