id: enquete
name: Enquête
description: Un d100 sous la compétence, avec des degrés de réussite.
attributes: [Force, Dextérité, Volonté]
skills: [Bagarre, Esquive, Médecine, Observation, Occultisme, Pistolet]
gauges: { life: PV, raison: Raison }
weapon: { skill: Bagarre, damage: 1d3 + Impact }
armor: { protection: 0 }
derived:
  Impact: floor(Force / 35)
check:
  roll: 1d100
  outcomes:
    - { name: Critique, when: natural = 1, success: true }
    - { name: Maladresse, when: natural = 100 }
    - { name: Belle réussite, when: total <= floor(score / 2), success: true }
    - { name: Réussite, when: total <= score, success: true }
    - { name: Échec }
fight:
  initiative: Dextérité
  out: life <= 0 or raison <= 0
  attack:
    roll: 1d100
    outcomes:
      - name: Coup sévère
        when: total <= weapon.skill / 5
        damage: weapon.damage + 2 - target.armor.protection
        effect: Sonné
      - name: Touché
        when: total <= weapon.skill
        damage: weapon.damage - target.armor.protection
      - name: Raté
  reactions:
    Esquiver:
      roll: 1d100
      outcomes:
        - { name: Esquivé, when: total <= Esquive, damage: 0 }
        - { name: Trop tard }
    Parer:
      roll: 1d100
      outcomes:
        - { name: Paré, when: total <= Bagarre, success: true, damage: floor(damage / 2) }
        - { name: Manqué, damage: damage + 1 }
