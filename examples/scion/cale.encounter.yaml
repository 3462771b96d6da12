name: La cale de Lampaul
description: Deux rameurs surprennent Idriss sans son gilet. Dans le script, commenté coup par coup, Maëlle arrive en renfort.
rested: true # Le script ne dépend pas des blessures notées sur les fiches.
sides:
  Scions:
    - { character: Idriss, armored: false }
  Noyés:
    - { character: Draugr, count: 2 }
script:
  # Astuce + Vigilance. Avec 4 succès, Idriss part de la case 0. Le premier draugr en fait 2, et part de la case 2.
  # Le second fait un échec critique : case 6, d'après notre règle maison.
  - { do: join-battle, dice: [10, 9, 7, 6, 4, 2, 2, 9, 7, 3, 5, 4, 1] }

  # Tic 1. Idriss met en joue.
  - { do: aim, by: Idriss }

  # Tic 2. Personne n'agit, mais Idriss pourrait interrompre sa visée : la roue s'arrête pour le lui demander.
  - { do: turn-wheel }

  # Tic 3. Le draugr se jette sur lui. Sa visée fait tomber la VD d'Idriss de 5 à 4, mais 3 succès ne suffisent pas.
  - { do: attack, by: Draugr 1, target: Idriss }
  - { do: dodge, by: Idriss, dice: [9, 8, 7, 5, 4, 2, 2] }
  # Un point de Légende relance les 7 dés : 5 succès. Suivent 10 dés de dégâts : 3 succès, dont Idriss absorbe 2.
  - { do: reroll, by: Draugr 1, dice: [10, 9, 8, 7, 5, 3, 3, 9, 8, 7, 6, 6, 5, 4, 2, 2, 1] }

  # Tic 4. Trois tics de visée valent 3 dés. Un draugr n'absorbe rien des dégâts aggravés.
  - { do: attack, by: Idriss, target: Draugr 1, with: Pistolet, power: Feu de Rê }
  - { do: dodge, by: Draugr 1, dice: [10, 9, 8, 7, 6, 5, 4, 4, 3, 2, 2, 1, 10, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1] }

  # Tic 7. Maëlle a entendu le coup de feu. Ses 2 succès et son Astuce épique la mettent sur la case 0.
  - { do: add, character: Maëlle, side: Scions }
  - { do: join-battle, dice: [8, 7, 5, 4, 3, 3, 2] }
  # Elle saute du quai, lance en avant. La prouesse vaut 2 dés, et lui rend le point de Volonté qu'elle y met.
  - { do: attack, by: Maëlle, target: Draugr 2, with: Lance, stunt: 2, reward: willpower, willpower: true }
  - { do: parry, by: Draugr 2, dice: [9, 8, 7, 6, 6, 5, 4, 4, 3, 2, 2, 1, 10, 9, 8, 7, 7, 5, 4, 3, 3, 2, 1] }
  # Les actions d'un tic sont simultanées : le draugr transpercé frappe encore, et ne tombe qu'ensuite.
  - { do: attack, by: Draugr 2, target: Maëlle }
  - { do: parry, by: Maëlle, dice: [8, 6, 5, 4, 3, 2, 1] }
  - { do: accept, by: Draugr 2 }
