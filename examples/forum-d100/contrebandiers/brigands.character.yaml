name: Brigand
description: Monté sans billet au dernier arrêt. Sa lame luit d'un vert suspect.
life: 12
dodge: 20%
counter: 10%
skills: { Dague: 55%, Tir: 40% }
weapons:
  - { name: Dague empoisonnée, skill: Dague, damage: 5, range: melee, inflicts: poison }
---
name: Tireur
extends: Brigand
description: Couché sur le toit du wagon postal, il attend son heure.
weapons:
  - { name: Carabine, skill: Tir, damage: 6, range: ranged }
  - { name: Crosse, skill: Dague, damage: 3, range: melee }
