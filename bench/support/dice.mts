export { seededDice } from '../../src/engine/dice/dice';
export { rollCheck } from '../../src/engine/dice/roll';
export { parseExpression } from '../../src/engine/formula/parse';
export { chanceOf } from '../../src/engine/odds/odds';
export { planFreeDice } from '../../src/engine/sheet/own-dice';
export { percent } from '../../src/text/figures';
