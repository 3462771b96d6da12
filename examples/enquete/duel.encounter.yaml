name: La porte de service
sides:
  Enquêteurs: [La libraire]
  Culte: [Le veilleur]
script:
  - { do: initiative }
  # 32 est sous Pistolet 45, et le d10 donne 7.
  - { do: attack, by: La libraire, target: Le veilleur, weapon: Pistolet, dice: [32, 7] }
  # 41 est sous Bagarre 55 : il ne reste que la moitié des dégâts, soit 3.
  - { do: react, by: Le veilleur, with: Parer, dice: [41] }
  - { do: attack, by: Le veilleur, dice: [50, 4] }
  - { do: take, by: La libraire }
