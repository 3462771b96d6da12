name: Manteau d'écailles
description: Les écailles arrachées repoussent tant qu'il reste mouillé.
soak: { bashing: 3, lethal: 3 }
life: 6
regenerates: 1
weapons:
  - { name: Nageoire tranchante, skill: Bagarre, accuracy: 4, damage: 8, type: lethal, speed: 5 }
techniques: [Filet de Rán]
