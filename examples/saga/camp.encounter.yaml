name: Le camp des pillards
description: Ilan et Maëlys sont surpris près de la cage. Le chien dort encore sous un chariot.
sides:
  Village: [Ilan, Maëlys]
  Pillards:
    - { character: Pillard, count: 4 }
    - { character: Molosse, hidden: true }
tactics:
  Pillards: sensible
