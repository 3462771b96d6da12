format: 1
name: Enquête
description: Un jeu entier dans un seul fichier, enquete.game.yaml.
system: enquete
groups:
  Enquêteurs: [La libraire, Le docteur]
conditions:
  - { name: Sonné, value: -20, turns: 1 }
