name: La charrette
description: Gwendal et Oanez ramènent la cloche par le chemin creux, où trois traînards les attendent.
sides:
  Village: [Gwendal, Oanez]
  Pillards: [Braconnier, { character: Pillard, count: 2 }]
