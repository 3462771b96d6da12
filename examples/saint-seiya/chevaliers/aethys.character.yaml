# Le rang, le Psychisme, le Cosmos et les actions viennent de l'exemple du jeu. Le reste est inventé.
name: Aethys
description: Chevalier de bronze de la Colombe, gardien du temple du cap Sounion.
rank: 3
attributes:
  Vigueur: 5
  Agilité: 6
  Intelligence: 4
  Psychisme: 7
skills:
  Arts martiaux: 5
  Technique spéciale: 4
  Esquive: 4
  Mythologie: 3
  Prière: 2
life: 400
cosmos: 228
actions: 2
damage: 70
armor: Armure de la Colombe
techniques:
  - Pluie de Plumes
modifiers:
  - { name: Dévot, value: 2, to: Prière }
rolls:
  Se souvenir d'une légende: Intelligence + Mythologie vs 15
  Soulever un rocher: Vigueur vs 20
player: Place 1
portrait: ../portraits/aethys.svg
xp: 12
items:
  - { name: Plume de colombe, description: Elle frémit à l'approche d'un Cosmos hostile. }
  - Clé du temple
details:
  Constellation: La Colombe
  Âge: 17
  Origine: Cap Sounion, en Grèce
notes: |
  Orphelin recueilli par les pêcheurs du cap, il a gagné son armure **sans porter un seul coup**.

  - Il a juré de ne jamais laisser s'éteindre la flamme du temple.
  - Il appelle encore Morvax *mon frère*.
secrets: La flamme s'est éteinte une nuit, et il l'a rallumée sans rien dire.
