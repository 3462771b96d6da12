name: Hrolf
description: Jarl noyé en 913 avec son équipage. Il remonte chercher le torque qu'on a pris dans son épave.
legend: 3
willpower: 4
attributes:
  Force: 5
  Dextérité: 3
  Vigueur: 4
  Astuce: 3
epic:
  Force: 2
  Dextérité: 1
  Vigueur: 2
skills:
  Sports: 3
  Mêlée: 5
  Bagarre: 3
  Vigilance: 3
weapons:
  - { name: Hache danoise, skill: Mêlée, accuracy: 2, damage: 4, type: lethal, defense: 0, speed: 5 }
armor: Broigne rouillée
techniques: [Froid des abysses]
