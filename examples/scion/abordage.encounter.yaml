name: L'abordage
description: Le drakkar fait surface contre le canot de sauvetage. Le harponneur reste sous l'eau jusqu'à son premier lancer.
sides:
  Scions: [Maëlle, Idriss]
  Noyés:
    - Hrolf
    - { character: Draugr, count: 2 }
    - { character: Harponneur, hidden: true }
tactics:
  Noyés: aggressive
