name: Le veilleur
attributes: { Force: 70, Dextérité: 50, Volonté: 40 }
skills: { Esquive: 25%, Bagarre: 55% }
life: 14
raison: 20
weapons:
  - { name: Gourdin, damage: 1d6 + 1 }
---
name: L’officiante
attributes: { Force: 40, Dextérité: 55, Volonté: 75 }
skills: { Esquive: 20%, Bagarre: 35%, Occultisme: 60% }
life: 10
raison: 15
techniques: [Litanie]
