import { describe, expect, it } from 'vitest';
import { proseOf } from '../../../src/table/view/prose';
import { campaignOf } from '../../support/campaign';
import { folderWith, paravent } from '../../support/cli';
import { RANGE, tableWith } from '../../support/session';

const ABOUT = `player: Place 1
xp: 12
details:
  Constellation: Chiens de chasse
  Avantages: [Protégée, Infatigable]
  Taille: { cm: 168 }
notes: |
  Cherche son **frère**, *seule*.

  - <img src=x onerror=alert(1)>
  - [b]carte[/b]
secrets: Son frère garde le temple.
`;
const SHEETS = {
  'forum-d100': 'life: 20',
  saga: 'life: 10\nattributes: { Force: 2 }',
  scion: 'attributes: { Force: 2 }',
  'saint-seiya':
    'rank: 3\nlife: 9\ncosmos: 9\nactions: 1\nattributes: { Vigueur: 6, Agilité: 6, Intelligence: 3, Psychisme: 6 }',
};
const filesOf = (system) => ({
  'paravent.yaml': `system: ${system}`,
  'a.character.yaml': `name: Ana\n${SHEETS[system]}\n${ABOUT}`,
  'b.character.yaml': 'name: Bea\nextends: Ana',
});
const printed = async (command, ...args) =>
  (await paravent([command, 'a.character.yaml', ...args], { cwd: folderWith(filesOf('forum-d100')) })).stdout;

describe('what a sheet says beside its figures', () => {
  it.each(Object.keys(SHEETS))(
    'passes to a variant but for the player, the experience and the secrets, in %s',
    (id) => {
      const { campaign, sheet } = campaignOf(filesOf(id));
      expect(campaign.character(sheet('Ana')).sheet).toMatchObject({ player: 'Place 1', xp: 12 });
      const variant = campaign.character(sheet('Bea')).sheet;
      expect(['player', 'xp', 'secrets', 'details', 'notes'].filter((key) => key in variant)).toEqual([
        'details',
        'notes',
      ]);
    },
  );

  it('is shown as plain text', async () => {
    const text = await printed('show');
    expect(text).toMatch(/Player +Place 1\n +Experience +12\n[^]*Details\n +Constellation +Chiens de chasse\n/);
    expect(text).toMatch(/Avantages +Protégée, Infatigable\n +Taille +cm: 168\n/);
    expect(text).toContain('Notes\n  Cherche son frère, seule.\n  - <img');
  });

  it.each([
    ['markdown', 'Cherche son **frère**, *seule*.\n\n- \\<img src=x onerror=alert(1)\\>\n- \\[b\\]carte'],
    ['bbcode', 'Cherche son [b]frère[/b], [i]seule[/i].\n\n[list]\n[*]<img src=x onerror=alert(1)>\n[*][\u200bb]carte'],
    ['html', '<p>Cherche son <strong>frère</strong>, <em>seule</em>.</p><ul><li><p>&lt;img src=x'],
  ])('keeps the emphasis of notes in %s, and no markup of its own', async (format, expected) => {
    expect(await printed('export', '--to', format)).toContain(expected);
  });

  it.each(['show', 'export'])('has its secrets in “%s” only on request', async (command) => {
    expect(await printed(command)).not.toMatch(/temple|Secrets/);
    expect(await printed(command, '--secrets')).toContain('Son frère garde le temple.');
  });

  it('is exported from the editor for the players, unless the game master is chosen', async () => {
    const table = await tableWith({ ...RANGE, 'ana.character.yaml': RANGE['ana.character.yaml'] + ABOUT });
    const sheets = table.session.host.library.file('/campaign/ana.character.yaml').sheets;
    await table.session.exports.sheetAmong(sheets);
    expect(table.clipboard).toMatch(/frère/);
    expect(table.clipboard).not.toMatch(/temple/);
    table.answers.push('The game master');
    await table.session.exports.sheetAmong(sheets);
    expect(table.clipboard).toMatch(/temple/);
  });
});

describe('Markdown', () => {
  it('leaves the address of a link as text, and of an image its caption', () => {
    expect(proseOf('[carte](https://example.org/a) ![le temple](https://example.org/b.png)')).toEqual([
      { tag: 'p', children: ['carte', ' (https://example.org/a)', ' ', 'le temple'] },
    ]);
  });

  it('keeps line breaks, and the first number of a list', () => {
    expect(proseOf('# Titre\n3. a\n   b')).toEqual([
      { tag: 'h4', children: ['Titre'] },
      {
        tag: 'ol',
        start: 3,
        children: [{ tag: 'li', children: [{ tag: 'p', children: ['a', { tag: 'br', children: [] }, 'b'] }] }],
      },
    ]);
  });

  it.each(['>'.repeat(200) + ' fond', '*a* '.repeat(6000) + 'fin'])(
    'loses nothing of a text past its limits',
    (text) => {
      expect(proseOf(text)).toEqual([{ tag: 'pre', children: [text] }]);
    },
  );
});
