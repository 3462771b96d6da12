name: Coup de bouclier
description: Ilan frappe du bord de son bouclier. Le coup blesse peu, mais l'adversaire en perd l'équilibre.
damage: -2
effect: { name: Déséquilibré, value: -3, turns: 1 }
---
name: Coup de bûcheron
description: À deux mains, de haut en bas. On le voit venir de loin.
dice: -1
damage: 4
