name: Duel au cap Sounion
description: Morvax surprend Aethys à l'aube, sans son armure.
sides:
  Athéna:
    - { character: Aethys, armored: false }
  Renégats: [Morvax]
