name: Pillard
description: Un fils de ferme qui a suivi Cadoc pour manger à sa faim.
attributes: { Force: 3, Réaction: 2, Encaissement: 2, Stress: 2 }
skills: { Lance: 3, Esquive: 2 }
life: 8
weapons:
  - { name: Épieu, skill: Lance, attack: 1, defense: 2, damage: 2 }
---
name: Molosse
description: Le chien de Cadoc. Sans arme, il se bat avec sa compétence Bagarre.
attributes: { Force: 3, Réaction: 4, Encaissement: 1, Stress: 3 }
skills: { Bagarre: 4, Esquive: 4 }
life: 7
---
name: Braconnier
extends: Pillard
description: Il prenait les saumons du gué avant de prendre les hommes.
attributes: { Force: 4, Encaissement: 3 }
skills: { Filet: 4, Lance: 4, Esquive: 4 }
life: 16
techniques: [Filet plombé]
