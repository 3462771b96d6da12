name: Soldat noir
description: Un apprenti chassé du Sanctuaire, qui suit Morvax faute de mieux.
rank: 1
attributes: { Vigueur: 5, Agilité: 4, Intelligence: 2, Psychisme: 2 }
skills: { Arts martiaux: 4, Armes blanches: 5 }
life: 160
cosmos: 40
actions: 1
damage: 50
weapons:
  - { name: Lance, damage: 15 }
portrait: ../portraits/soldat-noir.svg
---
# Une variante reprend toutes les valeurs qu'elle ne donne pas.
name: Lieutenant noir
extends: Soldat noir
description: Il attend que Morvax tombe pour prendre sa place.
rank: 2
life: 260
actions: 2
