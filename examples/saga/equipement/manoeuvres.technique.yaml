name: Coup de bouclier
description: Ilan frappe du bord de son bouclier. Le coup blesse peu, mais l'adversaire en perd l'équilibre.
damage: -2
effect: { name: Déséquilibré, value: -3, turns: 1 }
---
name: Coup de bûcheron
description: À deux mains, de haut en bas. On le voit venir de loin.
dice: -1
damage: 4
---
name: Filet plombé
description: Un épervier de pêcheur, lancé aux jambes.
skill: Filet
weapon: false
resisted-by: Esquive + Réaction
uses: 1
effect: { name: Empêtré, held: true, value: -2, to: defense }
---
name: Moulinet
description: La masse décrit un grand cercle, et gare à qui s'y trouve.
dice: -1
targets: 2
---
name: Rempart
description: Le forgeron prend sur son marteau le coup qui visait un autre, et le rend.
use: defense
defense: 3
damage: Force + 1d6
protects: allies
cost: { Souffle: 1 }
---
name: Rebouter
description: Un craquement, un juron, et le blessé se relève.
use: support
skill: Herboristerie
heals: Herboristerie + 1d6
revives: true
uses: 2
