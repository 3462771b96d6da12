name: Gilet pare-balles
soak: { bashing: 2, lethal: 2 }
bulletproof: true
