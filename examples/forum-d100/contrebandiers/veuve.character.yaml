name: La Veuve
description: Elle tient la contrebande de la ligne, et sait ce que vaut un sérum dans une ville malade.
life: 17
dodge: 35%
counter: 45%
skills:
  Escrime: 60%
  Tir: 45%
  Emprise: 50%
weapons:
  - { name: Canne-épée, skill: Escrime, damage: 8, range: melee, inflicts: poison }
  - { name: Derringer, skill: Tir, damage: 5, range: ranged }
armor: Corset de mailles
techniques: [Voile noir]
items:
  - { name: Flasque, heals: 4 }
