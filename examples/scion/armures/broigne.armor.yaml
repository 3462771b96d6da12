name: Broigne rouillée
description: Onze siècles d'eau salée en ont soudé les anneaux.
soak: { bashing: 2, lethal: 1 }
mobility-penalty: 1
