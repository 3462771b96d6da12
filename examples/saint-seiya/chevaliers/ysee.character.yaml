name: Ysée
description: Chevalier de bronze du Serpentaire, guérisseuse du Sanctuaire. Elle a formé Morvax, et ne se le pardonne pas.
rank: 3
attributes:
  Vigueur: 4
  Agilité: 7
  Intelligence: 6
  Psychisme: 6
skills:
  Arts martiaux: 3
  Armes blanches: 5
  Technique spéciale: 5
  Esquive: 5
  Médecine: 6
life: 340
cosmos: 200
actions: 2
damage: 50
armor: Armure du Serpentaire
weapons:
  - { name: Bâton d'Asclépios, damage: 15, bonus: 1 }
techniques:
  - Anneaux du Serpent
rolls:
  Reconnaître un poison: Intelligence + Médecine vs 20
