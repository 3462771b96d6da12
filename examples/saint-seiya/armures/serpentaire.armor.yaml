name: Armure du Serpentaire
description: Ses écailles se resserrent sous les coups.
protection: 25
