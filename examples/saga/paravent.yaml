format: 1
name: Le Gué des Corbeaux
system: saga

# Le dé de SAGA n'est pas connu : Paravent lance des d6 et les additionne, faute de mieux.
# Si vous avez le livre, écrivez ici ses règles : chaque ligne remplace une valeur par défaut.
house-rules:
  saga:
    # die: 10
    # reading: successes
    # defense: floor((skill + Esquive) / 3)
    # À cette table, une belle réussite coche deux cases d'une tâche longue.
    task-progress: success * min(2, 1 + floor(margin / 5))
