name: Le fourgon à bagages
description: Un combat joué d'avance, avec ses dés, jusqu'au poison qui continue d'agir une fois le calme revenu.
rested: true # Le script ne dépend pas des blessures notées sur les fiches.
sides:
  Voyageurs: [Lysandre]
  Contrebandiers:
    - { character: Brigand, name: Fouineur, position: 1 }
    - { character: Brigand, name: Guetteur, position: 2 }
script:
  # Tour 1. À un tour de distance, seul le pistolet porte. L'esquive ratée coûte 6 × 1,5 = 9 points.
  - { do: attack, by: Lysandre, target: Fouineur, weapon: Pistolet, dice: [34] }
  - { do: dodge, by: Fouineur, dice: [71] }
  # Le fouineur n'a plus que 3 points de vie : il est dans le coma, et le MJ lui laisse six tours.
  - { do: deadline, target: Fouineur, time: 6 }
  - { do: move, by: Guetteur, direction: closer }
  # Tour 2. Vertige : −20 aux deux prochains jets du guetteur.
  - { do: attack, by: Lysandre, target: Guetteur, technique: Vertige, dice: [41] }
  - { do: take, by: Guetteur }
  - { do: move, by: Guetteur, direction: closer }
  # Tour 3. Le sabre manque. La dague touche malgré le vertige : 5 − 2 = 3 points, et le poison.
  - { do: attack, by: Lysandre, target: Guetteur, weapon: Sabre, dice: [88] }
  - { do: attack, by: Guetteur, target: Lysandre, dice: [12] }
  - { do: take, by: Lysandre }
  # Tour 4. Lysandre touche pour 7 points, puis contre : sa prochaine attaque fera le double.
  - { do: attack, by: Lysandre, target: Guetteur, weapon: Sabre, dice: [20] }
  - { do: take, by: Guetteur }
  - { do: attack, by: Guetteur, target: Lysandre, dice: [30] }
  - { do: counter, by: Lysandre, dice: [25] }
  # Tour 5. Le coup est fatal. À la fin de ce tour, le poison prend un premier point à Lysandre.
  - { do: attack, by: Lysandre, target: Guetteur, weapon: Sabre, dice: [55] }
  - { do: take, by: Guetteur }
  # Après le combat, elle porte le fouineur au docteur. Deux tours passent avant qu'elle pense à l'antidote.
  - { do: care, target: Fouineur }
  - { do: wait, turns: 2 }
  - { do: use, by: Lysandre, item: Antidote }
  - { do: use, by: Lysandre, item: Bandage }
