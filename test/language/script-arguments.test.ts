import { describe, expect, it } from 'vitest';
import { Ruleset } from '../../src/engine/ruleset';
import { systemWithId } from '../../src/engine/systems';
import { referentOf } from '../../src/language/mentions/script';
import { editing, SAINT } from './support';

describe("what a script's argument names", () => {
  it.each([
    ['scion', 'attack', 'with', 'technique'],
    ['scion', 'parry', 'with', undefined],
    ['scion', 'Two attacks', 'second-target', 'fighter'],
    ['scion', 'dodge', 'power', 'technique'],
    ['scion', 'miscellaneous', 'roll', 'roll'],
    ['saint-seiya', 'psychic', 'power', undefined],
    ['saint-seiya', 'technique', 'target', 'fighter'],
    ['saint-seiya', 'clash', 'technique', 'technique'],
    ['saint-seiya', 'effect', 'to', 'trait'],
    ['saint-seiya', 'set-rank', 'to', undefined],
    ['saint-seiya', 'strengthen', 'name', 'effect'],
    ['saga', 'end-effect', 'name', 'effect'],
    ['saga', 'work', 'skill', 'trait'],
    ['saga', 'attack', 'technique', 'technique'],
    ['saga', 'add', 'character', 'character'],
    ['saga', 'atack', 'target', 'fighter'],
    ['forum-d100', 'act', 'skill', 'trait'],
    ['forum-d100', 'attack', 'technique', 'technique'],
    ['forum-d100', 'check', 'roll', 'roll'],
    ['forum-d100', 'note', 'text', undefined],
  ])('in %s, %s takes as “%s”: %s', (id, command, key, referent) => {
    expect(referentOf(new Ruleset(systemWithId(id)), command, key)).toBe(referent);
  });

  it('decides what a renamed trait changes: the gift of a prayer, and not the kind of a parry', () => {
    const { service, campaignFile, offset, apply } = editing({
      'a.character.yaml': `name: Ana\n${SAINT}attributes: { Vig|or: 2 }\n`,
      'e.encounter.yaml': `name: E
sides: { A: [Ana], B: [Ana] }
script:
  - { do: parry, by: Ana 1, with: vigor }
  - { do: grant, by: Ana 1, gift: Vigor }
`,
    });
    expect(apply(service.rename(campaignFile, offset, 'Vigueur').changes)['e.encounter.yaml']).toMatch(
      /with: vigor }\n.*gift: Vigueur }/,
    );
  });
});
