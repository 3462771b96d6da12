name: Ilan
description: Passeur du gué, et voleur à ses heures. Il a promis de ramener la cloche du village.
attributes: { Force: 3, Réaction: 3, Encaissement: 2, Stress: 4 }
skills:
  Épée: 4
  Esquive: 3
  Crochetage: 3
  Natation: 4
life: 20
weapons:
  - { name: Épée courte, skill: Épée, attack: 2, defense: 1, damage: 4 }
shield: 2
armor: Cotte de cuir
techniques: [Coup de bouclier]
rolls:
  Garder son calme: Stress vs 10
  Crocheter dans le noir: Crochetage - 1d vs 10
  Traverser à la nage: Natation + 2 vs 15
player: Place 1
portrait: ../portraits/ilan.svg
xp: 6
items:
  - { name: Crochets, description: Cousus dans la doublure de sa manche. }
  - Corde de chanvre
details:
  Métier: Passeur
  Âge: 24
notes: Il connaît **chaque pierre du gué**, et ce qu'il a caché sous la troisième.
secrets: C'est lui qui a fait passer la rivière aux pillards, pour trois deniers.
