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
player: Place 2
portrait: ../portraits/ysee.svg
xp: 20
items:
  - { name: Trousse d'herbes, description: "Dictame, sauge et pavot, cueillis au Sanctuaire." }
details:
  Constellation: Le Serpentaire
  Âge: 31
  Élèves: [Aethys, Morvax]
notes: Elle soigne d'abord, et **pose ses questions ensuite**.
