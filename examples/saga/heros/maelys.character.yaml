name: Maëlys
description: Bergère des hauts pâturages. Sa fronde a chassé plus de loups que tous les chiens de la vallée.
attributes: { Force: 2, Réaction: 4, Encaissement: 2, Stress: 3 }
skills:
  Bâton: 3
  Fronde: 4
  Esquive: 5
  Pistage: 4
  Herboristerie: 3
life: 16
weapons:
  - { name: Houlette, skill: Bâton, defense: 3, damage: 2 }
  - { name: Fronde, skill: Fronde, attack: 1, damage: 4, range: ranged }
modifiers:
  - { name: Œil de bergère, value: 2, to: Pistage }
rolls:
  Suivre la piste: Pistage vs 15
player: Place 2
portrait: ../portraits/maelys.svg
xp: 4
items: [Sac de galets, Corne de brume]
details:
  Métier: Bergère
  Âge: 19
notes: Sans la cloche, son troupeau ne retrouve plus le village dans le brouillard.
