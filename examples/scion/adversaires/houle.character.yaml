name: Houle
description: Une des neuf filles de Rán. Les noyés sont à sa mère, et le torque aussi.
legend: 2
willpower: 4
attributes: { Force: 3, Dextérité: 4, Vigueur: 2, Astuce: 3 }
skills: { Sports: 2, Bagarre: 3, Lancer: 4, Vigilance: 2 }
armor: Manteau d'écailles
