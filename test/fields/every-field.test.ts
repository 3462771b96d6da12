import { describe, expect, test } from 'vitest';
import { CODED_GAMES } from '../support/games';
import { campaignData, campaignFrom, GAMES } from './campaigns';
import { fieldsOf } from './fields';
import { faultsOf } from './trial';

describe.each(CODED_GAMES.map(({ id }) => id))('In %s', (system) => {
  const partOf = ({ path, use }) => (use ? `${use} technique` : path[0]);

  test('the campaigns that the probes change have no finding.', () => {
    const uses = Object.keys(GAMES[system].uses);
    expect(uses.flatMap((use) => campaignFrom(system, campaignData(system, use)).findings())).toEqual([]);
  });

  test.each([...new Set(fieldsOf(system).map(partOf))])('every field of the %s does something.', (part) => {
    const fields = fieldsOf(system).filter((field) => partOf(field) === part);
    expect(fields.flatMap((field) => faultsOf(system, field))).toEqual([]);
  });
});

describe('The probing itself', () => {
  const field = (key, schema = {}) => ({ path: ['technique', key], schema: { refs: [], ...schema }, use: 'attack' });

  test('fails a rule that only prints on the sheet.', () => {
    const faults = (trial) => faultsOf('forum-d100', field('description'), [trial]);
    expect(faults({ value: 'Tue net', shows: 'view' })).toEqual([]);
    expect(faults({ value: 'Tue net' })).toEqual([expect.stringMatching(/nothing changes in the fight$/)]);
  });

  test('fails a new field that has no probe, that nothing reads, or that is refused.', () => {
    expect([
      ...faultsOf('forum-d100', field('x-school', { type: 'string' })),
      ...faultsOf('forum-d100', field('x-level', { type: 'integer' })),
      ...faultsOf('forum-d100', field('level', { type: 'integer' })),
    ]).toEqual(
      [/has no probe/, /nothing changes/, /the probe has an error/].map((text) => expect.stringMatching(text)),
    );
  });
});
