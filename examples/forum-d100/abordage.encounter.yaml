name: L'abordage
description: Deux brigands remontent le couloir, tandis qu'un tireur se cache au bout du wagon.
sides:
  Voyageurs:
    - Lysandre
    - { character: Docteur Octave, position: -1 }
  Contrebandiers:
    - { character: Brigand, count: 2, position: 1 }
    - { character: Tireur, position: 3, hidden: true }
