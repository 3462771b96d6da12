name: Cotte de cuir
description: Du cuir bouilli, graissé contre l'eau du gué.
protection: 2
encumbrance: 1
---
name: Broigne de fer
description: Des anneaux cousus sur une tunique, pris à un mort.
protection: 3
encumbrance: 2
