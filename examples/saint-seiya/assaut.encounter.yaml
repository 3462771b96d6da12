name: L'assaut du temple
description: Morvax revient de nuit avec sa troupe. Son lieutenant attend derrière les colonnes.
sides:
  Athéna: [Aethys, Ysée]
  Renégats:
    - Morvax
    - { character: Soldat noir, count: 3 }
    - { character: Lieutenant noir, hidden: true }
