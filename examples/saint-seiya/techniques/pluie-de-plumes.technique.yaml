name: Pluie de Plumes
description: Mille plumes de lumière s'abattent, dures comme des dards. Aethys baisse sa garde à gauche en les lançant.
use: attack
type: physique
cost: 46%
damage: 260
weak-point: 3
