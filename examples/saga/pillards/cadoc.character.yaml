name: Cadoc le Noir
description: Chef des pillards. Il veut fondre la cloche pour en faire des fers de lance.
attributes: { Force: 4, Réaction: 2, Encaissement: 2, Stress: 3 }
skills:
  Hache: 4
  Esquive: 4
  Intimidation: 4
life: 18
weapons:
  - { name: Hache de guerre, skill: Hache, defense: 1, damage: 3 }
shield: 2
armor: Broigne de fer
techniques: [Coup de bûcheron]
rolls:
  Défier: Intimidation vs 10
