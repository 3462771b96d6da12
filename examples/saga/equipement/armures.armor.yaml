name: Cotte de cuir
description: Du cuir bouilli, graissé contre l'eau du gué.
protection: 2
encumbrance: 1
---
name: Broigne de fer
description: Des anneaux cousus sur une tunique, pris à un mort.
protection: 3
encumbrance: 2
---
name: Tablier de forge
description: Du cuir de bœuf, qui n'a pas été taillé pour la guerre.
protection: 3
life: 9
