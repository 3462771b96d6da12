name: Premiers soins
use: support
roll: Médecine
heals: 1d6
uses: 2
---
name: Litanie
skill: Occultisme
damage: 1d6
targets: all
ignores-armor: true
resisted-by: Volonté
cost: { raison: 4 }
effect: { name: Effroi, each-turn: { raison: -5 }, turns: 2 }
