name: Cuirasse de bronze
description: Un cadeau de son père, qu'elle porte sous son ciré.
soak: { bashing: 3, lethal: 2 }
mobility-penalty: 1
