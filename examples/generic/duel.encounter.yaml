name: Le bac
sides:
  Héros: [L’éclaireuse]
  Adversaires: [Le passeur]
script:
  - { do: initiative, roll: 1d20 + Agilité, dice: [14, 9] }
  - { do: technique, by: L’éclaireuse, technique: Tir à l’arc, dice: [11, 5] }
  # Pour tout le reste, lancez vos dés et notez le résultat.
  - { do: damage, target: L’éclaireuse, amount: 4 }
  - { do: pass, by: Le passeur }
