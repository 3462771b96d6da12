name: Maëlle
description: Fille de Zeus, sauveteuse en mer. Elle a appris qui était son père le jour où la foudre l'a épargnée.
legend: 3
willpower: 5
virtues: { Expression: 2, Intellect: 1, Vaillance: 4, Vengeance: 2 }
attributes:
  Force: 4
  Dextérité: 4
  Vigueur: 3
  Charisme: 3
  Perception: 2
  Astuce: 4
epic:
  Force: 2
  Dextérité: 1
  Vigueur: 1
  Astuce: 2
skills:
  Sports: 2
  Mêlée: 4
  Bagarre: 2
  Vigilance: 3
  Navigation: 3
weapons:
  - { name: Lance, skill: Mêlée, accuracy: 2, damage: 5, type: lethal, defense: 1, speed: 5 }
armor: Cuirasse de bronze
techniques: [Trait de foudre, Égide]
rolls:
  Passer le Fromveur: Astuce + Navigation vs 4
  Plonger: Vigueur + Sports vs 2
player: Place 1
portrait: ../portraits/maelle.svg
xp: 8
items:
  - { name: Torque de l'épave, description: "De l'or tressé, toujours froid et toujours mouillé." }
  - Radio de bord
details:
  Parent divin: Zeus
  Panthéon: Dodekatheon
  Port d'attache: Ouessant
notes: |
  Patronne du canot de sauvetage, elle n'a **jamais laissé personne à la mer**.

  C'est elle qui a remonté le torque, sans savoir à qui il manquait.
secrets: Zeus a envoyé la tempête qui a coulé Hrolf.
