name: Le filet de Rán
description: Une fille de Rán monte à bord du canot. Le script montre une entrave, une armure qui s'use et un soin.
rested: true
sides:
  Scions: [Solveig]
  Noyés: [Houle]
script:
  # Houle part de la case 0, et Solveig de la case 1.
  - { do: join-battle, dice: [9, 7, 4, 3, 2, 10, 8, 5, 4, 2] }

  # Tic 1. Le filet ne fait pas de dégâts : 6 succès contre une VD de 5, et Solveig est prise.
  - { do: technique, by: Houle, technique: Filet de Rán, target: Solveig }
  - { do: dodge, by: Solveig, dice: [10, 10, 9, 8, 5, 4, 3, 2] }

  # Tic 2. Le filet lui coûte un niveau de santé. Force + Bagarre, avec les 3 dés de son Courage : elle se libère.
  - { do: escape, by: Solveig, virtue: Courage, dice: [9, 7, 6, 5, 5, 4, 4, 3, 3, 2, 2] }

  # Tic 6. Houle fait le tour du canot.
  - { do: dash, by: Houle }

  # Tic 7. Sa course laisse à Houle une VD de 2. Sur 6 succès de dégâts, son corps en absorbe 2 et son manteau 3.
  - { do: attack, by: Solveig, target: Houle }
  - { do: dodge, by: Houle, dice: [9, 8, 7, 6, 5, 4, 3, 2, 9, 8, 8, 7, 6, 5, 4, 3, 2] }

  # Tic 9. Le manteau regagne un point. Houle reprend son souffle.
  - { do: inactive, by: Houle }

  # Tic 11. Solveig referme sa blessure.
  - { do: technique, by: Solveig, technique: Chair vaillante }
