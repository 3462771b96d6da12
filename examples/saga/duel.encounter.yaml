name: Duel au milieu du gué
description: Cadoc accepte de jouer la cloche en combat singulier, de l'eau jusqu'aux genoux.
sides:
  Village: [Ilan]
  Pillards: [Cadoc le Noir]
