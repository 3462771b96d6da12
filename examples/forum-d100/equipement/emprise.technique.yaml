name: Vertige
description: Le sol se dérobe, et la cible ne sait plus où frapper.
skill: Emprise
damage: 0
effect: { penalty: 20, rolls: 2 }
---
name: Voile noir
description: Un crêpe de deuil tombe devant les yeux de la cible.
skill: Emprise
damage: 0
effect: { name: Vue troublée, penalty: 25, to: attack, rolls: 2 }
---
name: Sommeil de plomb
description: Comptez à rebours à partir de dix.
skill: Emprise
bonus: -10
inflicts: paralysis
paralysis-turns: 2
