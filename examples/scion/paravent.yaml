format: 1
name: Les Noyés d'Ouessant
system: scion

# Les règles connues du jeu ont des trous, que Paravent comble par ses propres valeurs par défaut.
# Si vous avez le livre, écrivez ici ce qu'il dit : chaque ligne en remplace une.
house-rules:
  scion:
    # damage-dice: weapon + strength + successes - dv
    # wounds-lower-dv: true
    # unarmed: { speed: 5 }
    botched-join-place: 6
