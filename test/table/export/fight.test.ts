import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { fightPage } from '../../../src/table/export/fight-page';
import { render } from '../../../src/table/export/formats';
import { project } from '../../../src/table/viewer/projection';
import { EVERY_PLAYER, GAME_MASTER, playersOf } from '../../../src/table/viewer/viewer';
import { brigand, hit, lysandre, pass, take } from '../../engine/systems/forum-d100/characters';
import { ambush, journalOf, means } from '../../support/journal';

const account = (journal, { part = 'fight', viewer = EVERY_PLAYER } = {}, format = 'markdown') =>
  render(fightPage(project(journal, viewer), part), format);
const story = (journal, part) => account(journal, { part }).split('## Where things stand')[0];
const failedDodge = { do: 'dodge', dice: [77] };

describe('the account of a fight', () => {
  it('tells each command under its turn, with its dice, and then where things stand', () => {
    const text = account(ambush({ do: 'attack', dice: [42] }, failedDodge));
    expect(text).toMatch(/^# Embuscade\n[^]*\n## Turn 1\n\nLysandre attacks Brigand \(Sabre\)\. {2}\n/);
    expect(text).toContain('42 vs 65: success by 23 † `d100 [42] under Escrime 65`');
    expect(text).toContain('*Brigand, Life: 30 → 22*');
    expect(text).toContain('- **Brigand**: Life 22/30 — *Foes*');
    expect(text).toMatch(/† Rests on Paravent's defaults, not on the game's rules: attack-roll/);
  });

  it('takes an attack and its answer as one action, with whatever came in between', () => {
    const text = story(ambush(pass, hit, { do: 'note', text: 'Il hésite' }, take), 'action');
    expect(text).toMatch(/Brigand attacks Lysandre[^]*Il hésite[^]*20 → 17/);
    expect(text).not.toMatch(/lets the turn go|Turn|joins/);
  });

  it('ends a post in mid-attack on the question that the target must answer', () => {
    const journal = ambush(hit);
    expect(account(journal, { part: 'action' })).toContain(`**${forumD100.fight.prompt(journal.fight)}**`);
  });

  it('keeps the last action when the game master has since used a command, and adds that', () => {
    const text = story(
      ambush(hit, take, { do: 'note', text: 'Il pleut' }, { do: 'heal', target: 'Brigand' }),
      'action',
    );
    expect(text).toMatch(/Lysandre attacks Brigand[^]*30 → 25[^]*Il pleut[^]*25 → 26/);
  });

  it('gives the last turn in which something happened', () => {
    const text = story(ambush(pass, pass, hit, take, pass), 'turn');
    expect(text.match(/## Turn \d/g)).toEqual(['## Turn 2']);
    expect(text.match(/lets the turn go|attacks/g)).toEqual(['attacks', 'lets the turn go']);
  });

  it('leaves out what was undone', () => {
    const journal = ambush(hit, take);
    journal.undo();
    expect(account(journal)).not.toContain('→');
  });
});

describe('a post for the players', () => {
  const sides = { Heroes: [lysandre()], Foes: [{ character: brigand(), name: 'Tireur', hidden: true }, brigand()] };
  const journal = journalOf(forumD100, sides, pass, {
    do: 'check',
    by: 'Lysandre',
    roll: '1d1000',
    dice: [777],
    secret: true,
  });

  it.each(['action', 'turn', 'fight'])('holds no hidden fighter and no secret roll in the %s', (part) => {
    expect(account(journal, { part })).not.toMatch(/Tireur|777/);
    expect(account(journal, { part, viewer: GAME_MASTER })).toMatch(/777[^]*Tireur/);
  });

  it('does not give a hidden fighter away through a note, an effect or the title', () => {
    const hiding = {
      Heroes: [lysandre()],
      Foes: [brigand(), { character: brigand(), name: 'Embuscade', hidden: true }],
    };
    const slips = [
      { do: 'note', text: 'Une embuscade !' },
      { do: 'effect', target: 'Lysandre', name: 'Cible de l’Embuscade', value: -5 },
    ];
    const text = account(journalOf(forumD100, hiding, ...slips, { ...hit, target: 'Brigand' }));
    expect(text).not.toMatch(/embuscade/i);
    expect(text).toContain('Lysandre attacks Brigand');
  });

  it('tells of the attack that a hidden fighter has begun, and not of the action before it', () => {
    const waiting = journalOf(forumD100, sides, { ...hit, target: 'Brigand' }, take, hit);
    const post = (journal) => account(journal, { part: 'action', viewer: playersOf('Heroes') });
    expect(post(waiting)).toMatch(
      /^# Embuscade\n\nSomeone unseen attacks Lysandre\.\n\n## Where things stand[^]*Waiting for Lysandre/,
    );
    waiting.play(take, means());
    expect(post(waiting)).toMatch(/^# Embuscade\n\nSomeone unseen attacks Lysandre\.[^]*20 → 17/);
  });

  it("can leave out the other sides' gauges", () => {
    const text = account(ambush(hit, take, hit, take), { viewer: playersOf('heroes') });
    expect(text).toMatch(/20 → 17[^]*17\/20/);
    expect(text).not.toMatch(/25|30/);
  });
});

describe("users' text stays text", () => {
  const noted = (text, format) => account(ambush({ do: 'note', text }), { part: 'action' }, format);

  it.each([
    ['<b>Ikki</b> &amp; *co*', String.raw`Note: \<b\>Ikki\</b\> \&amp; \*co\*`],
    ['![a](b) `c` _d_ ~~e~~ |f|', 'Note: !\\[a\\](b) \\`c\\` \\_d\\_ \\~\\~e\\~\\~ \\|f\\|'],
    ['a\n# b\n\n    c\n- d\n1. e\n===', 'Note: a  \n\\# b  \nc  \n\\- d  \n1\\. e  \n\\==='],
  ])('in Markdown: %j', (text, expected) => {
    expect(noted(text, 'markdown')).toContain(expected);
  });

  it('in Markdown, where backticks cannot close the code of a roll', () => {
    const effect = { do: 'effect', target: 'Lysandre', name: '`<i>`', value: 5 };
    expect(account(ambush(effect, hit))).toContain('`` d100 [1] under Escrime 65 + `<i>` 5 ``');
  });

  it('in BBCode, where it looks as typed and opens no tag', () => {
    const typed = '[/b][url=x]y[/url] [ IMG]z [*] [1, 2]';
    const [note] = noted(typed, 'bbcode').match(/Note: .*/);
    expect(note.replaceAll('\u200b', '')).toBe(`Note: ${typed}`);
    expect(note.match(/\[[^\u200b]/g)).toEqual(['[1']);
  });

  // The codes that phpBB 3 and Forumactif come with. Those between two colons all have one shape.
  const FACES = ':D :-D :) :-) ;) ;-) :( :-( :o :-o :? :-? 8-) :x :-x :P :-P :| :-|'.split(' ');
  const WORDS = ':lol: :lol!: :???: :!: :?: :@: :roll: :mrgreen: :affraid:'.split(' ');

  it.each([
    ['bbcode', [...FACES, ...WORDS, '8)']],
    ['markdown', [...FACES, ...WORDS, ':crossed_swords:', ':+1:']],
  ])('in %s, where it looks as typed and makes no smiley', (format, smileys) => {
    for (const smiley of smileys) {
      const typed = `${smiley} a${smiley}${smiley}b ${smiley}`;
      const [note] = noted(typed, format).match(/(?<=Note: ).*/);
      const read = format === 'markdown' ? new MarkdownIt().renderInline(note) : note;
      expect(read.replaceAll('\u200b', '')).toBe(typed);
      expect(smileys.filter((other) => read.includes(other))).toEqual([]);
    }
  });

  it('in BBCode, where our own parenthesis after a roll makes no smiley', () => {
    const effect = { do: 'effect', target: 'Lysandre', name: 'Cosmos', value: 8 };
    expect(account(ambush(effect, hit), {}, 'bbcode')).toContain('Escrime 65 + Cosmos 8\u200b)[/i]');
  });

  it.each(['bbcode', 'markdown'])('in %s, where an address, a time and punctuation are left alone', (format) => {
    const typed = 'Vu : https://example.org/wiki/Fichier:Plan(8).png à 12:30:45 ; puis (9)';
    expect(noted(typed, format)).toContain(typed);
  });

  it('in HTML', () => {
    expect(noted('<script>a && "b"</script>', 'html')).toContain(
      'Note: &lt;script&gt;a &amp;&amp; &quot;b&quot;&lt;/script&gt;',
    );
  });
});
