name: La sentinelle
description: Un combat joué d'avance, avec ses dés, pour voir un tour de SAGA du début à la fin.
rested: true # Le script ne dépend pas des blessures notées sur les fiches.
sides:
  Village: [Maëlys]
  Pillards:
    - { character: Pillard, name: Sentinelle }
    - { character: Molosse }
script:
  # Tour 1. Réactions : Maëlys 16, la sentinelle 5, le molosse 12. La plus basse déclare d'abord.
  - { do: reaction, dice: [4, 4, 5, 3, 2, 3, 3, 3, 4, 2] }
  - { do: declare, by: Sentinelle, actions: 1 }
  - { do: declare, by: Molosse, actions: 2 }
  - { do: declare, by: Maëlys, actions: 3, intent: Abattre le chien avant qu'il ne soit sur elle }
  # Segment 1 : 4 dés de Fronde, moins 2, contre la difficulté 10. Puis les dégâts, et l'encaissement.
  - { do: attack, by: Maëlys, target: Molosse, weapon: Fronde, dice: [5, 4, 4, 3, 2] }
  # Le chien tombe avant le segment 2. Au segment 3, le MJ demande un jet de Stress : l'épieu est tout près.
  - { do: stress, by: Maëlys, dice: [1, 2, 4] }
  # L'action est perdue. Attaquée, Maëlys passe en Mode Survie : sa défense monte de 9 à 12.
  - { do: attack, by: Sentinelle, target: Maëlys }
  - { do: defend, by: Maëlys, survival: true, dice: [3, 4, 3] }
  - { do: act, by: Maëlys, action: Reculer derrière un rocher }
  - { do: pass, by: Maëlys }
  # Tour 2. Une seule action chacun : Maëlys, plus vive, agit la première au segment 3.
  - { do: reaction, dice: [3, 5, 2, 4, 4, 4] }
  - { do: declare, by: Sentinelle, actions: 1 }
  - { do: declare, by: Maëlys, actions: 1 }
  - { do: attack, by: Maëlys, target: Sentinelle, weapon: Fronde, dice: [2, 6, 3, 4, 5, 4, 1, 3] }
