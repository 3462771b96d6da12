name: Manteau de cuir
protection: 1
life: 6
