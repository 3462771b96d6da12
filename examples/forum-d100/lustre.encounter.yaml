name: Le wagon-restaurant
description: Un début de combat joué d'avance, où un lustre tombe sur deux brigands et où le docteur couvre Lysandre.
rested: true
sides:
  Voyageurs: [Lysandre, Docteur Octave]
  Contrebandiers:
    - { character: Brigand, count: 3 }
script:
  # Un seul jet pour le lustre, puis chacun réagit : le premier encaisse 5 points, le second esquive.
  - { do: act, action: Abattre le lustre, skill: Tir, target: [Brigand 1, Brigand 2], damage: 5, dice: [31] }
  - { do: take, by: Brigand 1 }
  - { do: dodge, by: Brigand 2, dice: [14] }
  - { do: pass, by: Docteur Octave }
  # Le docteur répond à la place de Lysandre, pour un point de sang-froid.
  - { do: attack, by: Brigand 1, target: Lysandre, dice: [40] }
  - { do: defend, by: Docteur Octave, technique: Halte-là, dice: [52] }
