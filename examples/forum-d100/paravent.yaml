format: 1
name: Le Dernier Train pour Valombre
description: Un train, une mallette de sérum, et des contrebandiers montés au dernier arrêt.
system: forum-d100

# Les règles du forum laissent des points dans l'ombre, que Paravent comble par ses propres valeurs par défaut.
# Chaque ligne ci-dessous en remplace une.
house-rules:
  forum-d100:
    # start-distance: 2
    # counter-bonus-on-miss: kept
    # Sur ce forum, un coup qui porte fait toujours au moins 1 point de dégâts.
    minimum-damage: 1
