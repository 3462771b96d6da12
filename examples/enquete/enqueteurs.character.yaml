name: La libraire
player: Place 1
attributes: { Force: 45, Dextérité: 60, Volonté: 70 }
skills: { Esquive: 30%, Observation: 65%, Pistolet: 45%, Occultisme: 40% }
life: 12
raison: { max: 70, current: 58 }
armor: Manteau de cuir
weapons:
  - { name: Pistolet, skill: Pistolet, damage: 1d10 }
rolls:
  Fouiller les rayons: Observation + 10
---
name: Le docteur
player: Place 2
attributes: { Force: 55, Dextérité: 45, Volonté: 60 }
skills: { Bagarre: 45%, Esquive: 25%, Médecine: 70% }
life: 13
raison: 60
weapons:
  - { name: Canne, damage: 1d6 + Impact }
techniques: [Premiers soins]
items:
  - { name: Cordial, count: 2, heals: 1d4 }
