name: Froid des abysses
description: La lame se couvre de givre, et les armures cassent comme du verre.
use: boost
cost: { legend: 2 }
damage: 1
piercing: true
