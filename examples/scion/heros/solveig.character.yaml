name: Solveig
description: Fille de Thor, mécanicienne du canot. Les moteurs se taisent quand elle fronce les sourcils.
legend: 3
willpower: 6
virtues: { Courage: 3, Endurance: 2, Expression: 1, Loyauté: 3 }
attributes: { Force: 4, Dextérité: 3, Vigueur: 4, Apparence: 3, Astuce: 3 }
epic: { Force: 2, Vigueur: 1 }
skills: { Sports: 3, Bagarre: 4, Vigilance: 2, Présence: 2 }
weapons:
  - { name: Clé à molette, skill: Bagarre, accuracy: 1, damage: 4, type: bashing, speed: 4 }
techniques: [Chair vaillante, Regard qui cloue, Bracelet d'orage, Mur de boucliers]
items:
  - { name: Hydromel, description: Une gorgée de la cuve du Valhalla., count: 2, heals: 2 }
rolls:
  Forcer une écoutille: Force + Sports vs 4
player: Place 3
xp: 8
details:
  Parent divin: Thor
  Panthéon: Ases
notes: Elle connaît le nom de Hrolf par les berceuses de sa grand-mère.
