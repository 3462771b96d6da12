name: Duel sous le Créac'h
description: Hrolf accepte un combat singulier, au pied du phare. Le vainqueur gardera le torque.
sides:
  Scions: [Maëlle]
  Noyés: [Hrolf]
