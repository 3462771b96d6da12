name: Duel sur le toit du train
description: La Veuve a la mallette. Lysandre la rejoint sur le toit, à un tour de distance.
sides:
  Voyageurs: [Lysandre]
  Contrebandiers:
    - { character: La Veuve, position: 1 }
