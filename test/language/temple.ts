/** A Saint Seiya campaign that uses each key of effects, techniques and armor. */
export const TEMPLE = {
  'paravent.yaml': `system: saint-seiya
conditions:
  - name: Gelé
    description: Le givre brûle.
    actions: -1
    each-turn: { life: -30, Sens: -1 }
    traits: { Ruse: -1 }
    turns: 3
`,
  'orsane.character.yaml': `name: Orsane
rank: 3
attributes: { Vigueur: 6, Psychisme: 6 }
skills: { Ruse: 2 }
life: { max: 400, current: 90 }
cosmos: 220
actions: 2
armor: { name: Salamandre, life: 90 }
techniques: [Souffle boréal, Port royal]
uses: { Retour des cendres: 0 }
counters:
  Sens: { max: 5, current: 4 }
modifiers:
  - { name: Dernier souffle, value: 3, when: life < 100 and Sens > Ruse }
items:
  - { name: Fiole, heals: Ruse * 10, effect: Gelé }
`,
  'selim.character.yaml': `name: Sélim
rank: 3
attributes: { Vigueur: 4, Psychisme: 7 }
skills: { Ruse: 5 }
life: 400
cosmos: 220
actions: 2
techniques: [Souffle boréal]
counters: { Sens: 5 }
conditions: [{ name: Gelé, turns: 1 }]
`,
  'salamandre.armor.yaml': `name: Salamandre
protection: 20
life: 150
regenerates: 20
modifiers:
  - { name: Écailles, traits: { Ruse: 1 } }
weapons:
  - { name: Griffe, damage: 1d6 + Ruse }
techniques: [Retour des cendres]
`,
  'temple.technique.yaml': `name: Souffle boréal
use: attack
cost: { cosmos: 25%, Sens: 1 }
damage: 100 + Vigueur * 10 + max-Sens
resisted-by: Psychisme + Ruse
targets: all
effect:
  - Gelé
  - { prevents: [defend], turns: 1, when: Ruse < 3 }
---
name: Retour des cendres
use: support
cost: 50%
heals: 200 + 2d10
revives: true
uses: 1
---
name: Port royal
use: passive
effect: { value: 2, to: defense }
`,
  'escalier.encounter.yaml': `name: Escalier
sides: { A: [Orsane], B: [Sélim] }
script:
  - { do: effect, target: Orsane, name: Gelé }
  - { do: effect, target: Sélim, name: Élan, traits: { Ruse: 2 }, each-turn: { Sens: 1 }, when: Sens > Ruse }
  - { do: effect, target: Sélim, condition: Gelé, traits: Ruse -2 }
  - { do: set-gauge, target: Sélim, gauge: Sens, value: 2 }
  - { do: set-gauge, target: Orsane, gauge: "uses:Retour des cendres", value: 1 }
  - { do: end-effect, target: Orsane, name: Gelé }
`,
};
