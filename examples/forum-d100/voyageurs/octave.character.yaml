name: Docteur Octave
description: Il n'a jamais tenu une arme, mais il endort ses patients d'un seul regard.
life: 14
dodge: 30%
counter: 5%
skills:
  Médecine: 75%
  Emprise: 60%
  Canne: 35%
weapons:
  - { name: Canne plombée, skill: Canne, damage: 4, range: melee }
techniques: [Sommeil de plomb, Sursaut, Halte-là]
counters: { Sang-froid: 2 }
items:
  - { name: Sérum, count: 2, heals: 6 }
  - { name: Implant de visée, effect: { value: 20, to: attack, rolls: 2 } }
rolls:
  Opérer dans les cahots: Médecine - 25
player: Place 2
portrait: ../portraits/octave.svg
xp: 10
details:
  Spécialité: Les fièvres
  Destination: Valombre
notes: Sa mallette ne le quitte jamais, pas même pour dormir.
