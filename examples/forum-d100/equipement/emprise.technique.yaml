name: Vertige
description: Le sol se dérobe, et la cible ne sait plus où frapper.
skill: Emprise
damage: 0
effect: { value: -20, rolls: 2 }
---
name: Voile noir
description: Un crêpe de deuil tombe devant les yeux de la cible.
skill: Emprise
damage: 0
effect: { name: Vue troublée, value: -25, to: attack, rolls: 2 }
---
name: Sommeil de plomb
description: Comptez à rebours à partir de dix.
skill: Emprise
bonus: -10
inflicts: paralysis
paralysis-turns: 2
---
name: Sursaut
description: Deux doigts sur le front, un mot à l'oreille, et le blessé rouvre les yeux.
use: support
skill: Médecine
range: melee
heals: 1d4 + 3
revives: true
uses: 1
---
name: Halte-là
description: Un regard qui fige le bras levé sur un compagnon.
use: defense
skill: Emprise
cost: { Sang-froid: 1 }
protects: allies
effect: { name: Main tremblante, value: -10, to: attack, rolls: 1 }
