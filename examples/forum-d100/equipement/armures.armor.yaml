name: Manteau renforcé
description: Le manteau des gardes du rail, doublé de plaques de cuir.
protection: 2
---
name: Corset de mailles
description: Invisible sous une robe de deuil.
protection: 1
life: 4 # Il perd ce qu'il arrête, et cède au quatrième coup.
