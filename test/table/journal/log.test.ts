import { expect, it } from 'vitest';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { logOf } from '../../../src/table/journal/log';
import { brigand, hit, lysandre, take } from '../../engine/systems/forum-d100/characters';
import { ambush, journalOf, means, told } from '../../support/journal';

const withSniper = (...commands) =>
  journalOf(
    forumD100,
    { Heroes: [lysandre()], Foes: [brigand(), { character: brigand(), name: 'Tireur', hidden: true }] },
    ...commands,
  );
const about = (journal, audience) => told(journal, audience).filter((text) => text.includes('Tireur'));
const wound = { do: 'damage', target: 'Tireur', amount: 2 };

it('tells the players nothing of a secret command', () => {
  const journal = ambush({ do: 'note', text: 'Un piège', secret: true });
  expect(told(journal)).toContain('Note: Un piège');
  expect(told(journal, 'players')).toEqual(told(ambush(), 'players'));
});

it('keeps what a hidden fighter did from the players, even once it is revealed', () => {
  const journal = withSniper(wound);
  expect([about(journal, 'master').length, about(journal, 'players')]).toEqual([3, []]);
  journal.play({ do: 'reveal', target: 'Tireur' }, means());
  expect(about(journal, 'players')).toEqual(['Tireur appears.']);
});

it('takes back what was told of a fighter who is hidden later', () => {
  const journal = withSniper({ do: 'reveal', target: 'Tireur' }, wound);
  expect(about(journal, 'players')).toContain('Tireur takes 2 damage.');
  journal.play({ do: 'hide', target: 'Tireur' }, means());
  expect(about(journal, 'players')).toEqual([]);
});

it('gives the same lines again for an entry that has not changed', () => {
  const journal = ambush(hit);
  const [, before] = logOf(journal, 'master');
  journal.play(take, means());
  expect(logOf(journal, 'master')[1].lines).toBe(before.lines);
});
