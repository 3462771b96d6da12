name: Armure de la Colombe
description: Légère comme une aile, elle rend son porteur plus vif qu'elle ne le protège.
protection: 20
extra-actions: 1
