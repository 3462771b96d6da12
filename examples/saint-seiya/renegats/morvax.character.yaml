name: Morvax
description: L'armure de la Colombe lui a échappé. Il revient la prendre, et le temple avec elle.
rank: 3
attributes:
  Vigueur: 7
  Agilité: 5
  Intelligence: 3
  Psychisme: 5
skills:
  Arts martiaux: 6
  Technique spéciale: 3
life: 480
cosmos: 180
actions: 2
damage: 90
techniques:
  - Mur d'Obsidienne
  - Éclats d'Obsidienne
rolls:
  Abattre une colonne: Vigueur + Arts martiaux vs 20
