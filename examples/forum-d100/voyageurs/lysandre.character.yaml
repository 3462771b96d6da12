name: Lysandre
description: Ancienne garde du rail. Elle escorte un médecin et sa mallette jusqu'à Valombre, où sévit la fièvre.
life: 20
dodge: 40%
counter: 25%
skills:
  Escrime: 65%
  Tir: 50%
  Emprise: 45%
  Vigilance: 55%
weapons:
  - { name: Sabre, skill: Escrime, damage: 7, range: melee }
  - { name: Pistolet, skill: Tir, damage: 6, range: ranged }
armor: Manteau renforcé
techniques: [Vertige]
items:
  - { name: Bandage, count: 2, heals: 3 }
  - { name: Antidote, cures: poison }
rolls:
  Tir posé: Tir + 10
  Guetter dans le noir: Vigilance - 20
player: Place 1
portrait: ../portraits/lysandre.svg
xp: 15
details:
  Ancien grade: Sergente du rail
  Destination: Valombre
notes: Elle a rendu son insigne, mais **pas son sabre**.
secrets: Elle a laissé passer la Veuve, autrefois, et c'est ce qui lui a coûté son poste.
