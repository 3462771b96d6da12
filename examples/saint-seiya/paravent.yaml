format: 1
name: Les Cendres du cap Sounion
system: saint-seiya

groups:
  Bronzes: [Orsane, Tiberan, Néréis, Kaelo, Sélim]

conditions:
  - name: Gelé
    description: Le givre ralentit et brûle.
    actions: -1
    each-turn: { life: -30 }
    turns: 3

# Les règles connues du jeu ont des trous, que Paravent comble par ses propres valeurs par défaut.
# Si vous avez le livre, écrivez ici ses formules : chaque ligne en remplace une.
house-rules:
  saint-seiya:
    # damage: max(0, base + 2 * margin - protection)
    # initiative: 1d10
    # cosmos-timing: after
    medicine-healing: 20 + 5 * margin
