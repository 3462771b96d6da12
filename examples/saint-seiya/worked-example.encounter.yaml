# L'exemple chiffré du jeu : « paravent play » le rejoue, et Aethys finit à 73 points de Cosmos.
# Les rangs et les dépenses d'Aethys sont ceux du jeu. Les dés d'attaque et la parade de Morvax sont inventés.
name: L'exemple du jeu
rested: true # Le script ne dépend pas des blessures notées sur les fiches.
sides:
  Athéna:
    - { character: Aethys, armored: false }
  Renégats: [Morvax]
script:
  # Aethys agit à 7 et à 4, Morvax à 6 et à 5.
  - { do: initiative, dice: [7, 4, 6, 5] }

  # Du rang le plus bas au plus haut. Morvax laisse son action à 6.
  - { do: raise, by: Aethys, rank: 4, cosmos: 10 }
  - { do: raise, by: Morvax, rank: 5, cosmos: 10 }
  - { do: raise, by: Aethys, rank: 7, cosmos: 9 }

  # À 16, la technique réussit et coûte 46 % de 228, soit 105. Morvax pare en vain, avec son action à 6.
  - { do: technique, by: Aethys, technique: Pluie de Plumes, target: Morvax }
  - { do: parry, by: Morvax, dice: [8, 1] }

  # À 15, Aethys encaisse pour garder sa dernière action.
  - { do: attack, by: Morvax, target: Aethys }
  - { do: take, by: Aethys, dice: [7] }

  # À 14, il lui reste 31 points sous son plafond de 50 : un de plus serait refusé.
  - { do: attack, by: Aethys, target: Morvax, cosmos: 31, dice: [6] }
