import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { encounterText, obstacles, sheetText, starterCampaign } from '../../../src/campaign/scaffold';
import { started, STARTING_GAMES } from '../../../src/campaign/starters';
import { setLanguage } from '../../../src/text/translate';
import { campaignOf } from '../../support/campaign';

const AWKWARD = [
  '007',
  '1e3',
  'No',
  'a: b',
  '聖闘士',
  '<b>Ikki</b>',
  'Chef # 2',
  '"Œil" d’or',
  '[x], {y}',
  '__proto__',
];

const textsOf = ({ files }) => Object.fromEntries(files.map(({ name, text }) => [name, text]));

describe.each(STARTING_GAMES.flatMap((game) => ['en', 'fr'].map((language) => ({ id: game.id, game, language }))))(
  'for $id, in $language',
  ({ id, game, language }) => {
    const gameFile = () => {
      const { file } = started(game);
      return file ? { [file.name]: file.text } : {};
    };

    it('a new campaign has no finding, and its encounter seats two fighters', () => {
      setLanguage(language);
      const starter = starterCampaign(game, 'Chronique : 007');
      const { findings, campaign, file } = campaignOf(textsOf(starter));
      expect(findings()).toEqual([]);
      expect(campaign.title).toBe('Chronique : 007');
      expect(campaign.encounter(file(starter.encounter).sheets[0]).entrants).toHaveLength(2);
      expect(campaign.character(file(starter.character).sheets[0]).techniques).toHaveLength(1);
    });

    it('the commented house rules are sound once their marks are removed', () => {
      setLanguage(language);
      const [head, rules] = textsOf(starterCampaign(game, 'Essai'))['paravent.yaml'].split(/(?=^# house-rules:)/m);
      const { findings, campaign } = campaignOf({ ...gameFile(), 'paravent.yaml': head + rules.replace(/^# /gm, '') });
      expect(findings()).toEqual([]);
      expect(Object.keys(campaign.settings['house-rules'][id]).length).toBeGreaterThan(2);
    });

    it('each new sheet is commented, has no finding and keeps an awkward name as typed', () => {
      setLanguage(language);
      const { system } = started(game);
      for (const name of AWKWARD) {
        const sides = ['1', 'a: b'].map((side) => ({ name: side, fighters: [name] }));
        const files = {
          'a.character.yaml': sheetText(system, 'character', name),
          'a.armor.yaml': sheetText(system, 'armor', name),
          'a.technique.yaml': sheetText(system, 'technique', name),
          'a.encounter.yaml': encounterText(system, name, sides),
        };
        const { findings, campaign } = campaignOf({ ...files, ...gameFile() });
        expect(findings()).toEqual([]);
        expect(campaign.sheets().map((sheet) => sheet.name)).toEqual([name, name, name, name]);
        for (const text of Object.values(files)) {
          expect(parse(text, { version: '1.1' }).name).toBe(name);
          expect(text.match(/# /g).length).toBeGreaterThan(1);
        }
      }
    });
  },
);

describe('a new campaign', () => {
  it.each([
    ['generic', 1],
    ['d20', 0],
  ])('for %s gives the rival %i technique, so that it can always strike', (id, count) => {
    const { campaign, sheet } = campaignOf(
      textsOf(
        starterCampaign(
          STARTING_GAMES.find((game) => game.id === id),
          'Essai',
        ),
      ),
    );
    expect(campaign.character(sheet('Rival')).techniques).toHaveLength(count);
  });

  it('has French file names in French', () => {
    setLanguage('fr');
    expect(starterCampaign(STARTING_GAMES[0], 'Essai')).toMatchObject({
      character: 'heros.character.yaml',
      encounter: 'premier-duel.encounter.yaml',
    });
  });

  it('is kept out of a folder by one of its own file names or by any settings file, and by nothing else', () => {
    const entries = ['.git', 'README.md', 'Hero.character.yaml', 'Paravent.yml', 'ikki.character.yaml'];
    expect(obstacles(starterCampaign(STARTING_GAMES[0], 'Essai'), entries)).toEqual([
      'Hero.character.yaml',
      'Paravent.yml',
    ]);
  });
});
