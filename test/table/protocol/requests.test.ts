import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MissingDice } from '../../../src/engine/dice/dice';
import { Refusal } from '../../../src/engine/refusal';
import { answer } from '../../../src/table/protocol/answer';
import { idOf, isEnvelope } from '../../../src/table/protocol/requests';

const message = (type, request) => ({ id: 1, revision: 3, type, request });
const roller = { sheet: 'a#0', roll: { expression: 'Vigueur', difficulty: null, boosts: { cosmos: 3 } } };
const settings = { runs: 20, seed: null, limit: null };
const attack = { do: 'attack', by: 'Aethys', target: ['Morvax', 'Garde 2'], cosmos: 31, unparryable: false };

describe('the check of a message from the webview', () => {
  it.each([
    ['ready', {}],
    ['roll', { roller, rival: { sheet: 'b#0', roll: { technique: 'Plumes' } }, dice: [] }],
    ['play', { command: attack, dice: [10, 7] }],
    ['override', { roll: 0, ruling: -2 }],
    ['simulation', { message: { do: 'balance', settings, aim: { target: 0.5, fighter: 'Morvax' } } }],
    ['openTask', { sheet: 'a#0', plan: { goal: 'Forger', unit: 'days', boxes: 4, difficulty: 10, secret: false } }],
  ])('accepts a well-formed %s', (type, request) => {
    expect(isEnvelope(message(type, request))).toBe(true);
  });

  it.each([
    ['an unknown request', 'format', {}],
    ['a request named like a property of every object', 'constructor', {}],
    ['a missing field', 'play', { dice: [] }],
    ['a simulation with no settings', 'simulation', { message: { do: 'simulate' } }],
    [
      'a bound that is no number',
      'simulation',
      { message: { do: 'balance', settings, aim: { target: 0.5, fighter: 'a', to: 'x' } } },
    ],
    ['a field too many', 'ready', { file: 'x' }],
    ['an editor command that is not listed', 'run', { command: 'workbench.action.terminal.new' }],
    ['a command with no name', 'play', { command: { by: 'Aethys' } }],
    ['a command with a map for an argument', 'play', { command: { do: 'note', text: { word: 'x' } } }],
    ['faces that are not whole', 'play', { command: attack, dice: [1.5] }],
    [
      'a roll that is both an expression and a technique',
      'roll',
      { roller: { sheet: 'a', roll: { expression: 'a', technique: 'b' } } },
    ],
    ['a text past the limit', 'freeRoll', { expression: '1'.repeat(10_001) }],
    ['a number past the limit', 'goTo', { step: 1e12 }],
    [
      'a unit of time named like a property of every object',
      'openTask',
      { sheet: 'a', plan: { goal: 'x', unit: 'toString', boxes: 1, difficulty: 1, secret: false } },
    ],
  ])('refuses %s', (_, type, request) => {
    expect(isEnvelope(message(type, request))).toBe(false);
  });

  it('refuses a request that does not say which revision it was made on', () => {
    expect(isEnvelope({ id: 1, type: 'ready', request: {} })).toBe(false);
  });

  it('refuses arbitrary data without throwing', () => {
    const anyMessage = fc.oneof(
      fc.anything(),
      fc.anything().map((request) => message('play', request)),
    );
    fc.assert(
      fc.property(anyMessage, (given) => !isEnvelope(given)),
      { seed: 1, numRuns: 500 },
    );
  });

  it('finds the id of a refused message, so that its form is not left waiting', () => {
    expect([idOf(message('goTo', { step: 0.5 })), idOf('ready'), idOf({ id: '1' })]).toEqual([1, undefined, undefined]);
  });
});

describe('the answer to a request', () => {
  const answerOf = async (handler) => {
    const reported = [];
    return { ...(await answer({ ready: handler }, message('ready', {}), (error) => reported.push(error))), reported };
  };

  it('holds the value of its handler', async () => {
    expect(await answerOf(async () => 7)).toEqual({ value: 7, reported: [] });
  });

  it('holds a refusal as it was worded', async () => {
    expect(await answerOf(() => Promise.reject(new Refusal('Not now.')))).toEqual({
      refusal: 'Not now.',
      reported: [],
    });
  });

  it('says which real dice are still to be rolled', async () => {
    const missing = Object.assign(new MissingDice(2, 10), { purpose: 'Aethys: Attack' });
    expect((await answerOf(() => Promise.reject(missing))).needed).toEqual({
      count: 2,
      sides: 10,
      purpose: 'Aethys: Attack',
    });
  });

  it('comes even after a fault of ours, which is reported', async () => {
    const fault = new TypeError('oops');
    expect(await answerOf(() => Promise.reject(fault))).toEqual({
      refusal: expect.stringContaining('oops'),
      reported: [fault],
    });
  });
});
