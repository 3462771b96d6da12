name: Idriss
description: Fils d'Horus, inspecteur des douanes. Il voit tout, et le consigne en trois exemplaires.
legend: 2
willpower: 6
attributes:
  Force: 2
  Dextérité: 4
  Vigueur: 3
  Perception: 4
  Intelligence: 3
  Astuce: 3
epic:
  Dextérité: 1
  Perception: 1
skills:
  Sports: 2
  Tir: 4
  Bagarre: 2
  Vigilance: 4
  Investigation: 3
  Occultisme: 2
weapons:
  - { name: Pistolet, skill: Tir, accuracy: 1, damage: 5, type: lethal, speed: 4, firearm: true, piercing: true }
  - { name: Matraque, skill: Bagarre, accuracy: 1, damage: 3, type: bashing, defense: 1, speed: 4 }
armor: Gilet pare-balles
techniques: [Feu de Rê, Œil du faucon]
rolls:
  Fouiller une cale: Perception + Investigation vs 2
  Lire des runes: Intelligence + Occultisme vs 3
player: Place 2
portrait: ../portraits/idriss.svg
xp: 5
items: [Carte des douanes, Carnet à souches]
details:
  Parent divin: Horus
  Panthéon: Pesedjet
notes: Il cherche depuis trois ans qui revend les trésors de l'épave.
