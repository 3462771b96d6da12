import { expect, test } from 'vitest';
import { englishMessages, frenchMessages } from '../../scripts/translations.mts';
import { setLanguage, translate, t, msg } from '../../src/text/translate';

const english = englishMessages();
const french = frenchMessages();
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join(' ');

test('every message is a literal, which a catalog can hold', () => {
  expect(english.filter(({ text }) => text === undefined)).toEqual([]);
});

test('every message has its French', () => {
  const translated = new Set(french.map(({ text }) => text));
  expect(english.filter(({ text }) => !translated.has(text))).toEqual([]);
});

test('no catalog keeps a message that is gone', () => {
  const used = new Set(english.map(({ text }) => text));
  expect(french.filter(({ text }) => !used.has(text))).toEqual([]);
});

test('no message is in two catalogs', () => {
  const last = new Map(french.map(({ text, file }) => [text, file]));
  expect(french.filter(({ text, file }) => last.get(text) !== file)).toEqual([]);
});

test('a translation keeps the placeholders of its message', () => {
  expect(french.filter((entry) => placeholders(entry.text) !== placeholders(entry.french))).toEqual([]);
});

test('French prose has no breaking space before a double mark or inside its quotes', () => {
  const prose = (text) => text.replace(/`[^`]*`/g, '');
  expect(french.filter((entry) => / [;?!»]| :(?: |$)|« /.test(prose(entry.french)))).toEqual([]);
});

test('any French locale gets French, and any other gets English', () => {
  const said = ['fr', 'fr-CA', 'fr_FR.UTF-8', 'fry', 'de'].map((locale) => {
    setLanguage(locale);
    return t('Roll initiative');
  });
  expect(said).toEqual([...Array(3).fill('Lancer l’initiative'), 'Roll initiative', 'Roll initiative']);
});

test("a user's text is never translated, nor read as a placeholder", () => {
  setLanguage('fr');
  expect([translate('Roll initiative'), translate(msg('{by} rests.'), { by: '{by} $&' })]).toEqual([
    'Roll initiative',
    '{by} $& se repose.',
  ]);
});

test('French drops the “e” of “de” before a name that starts with a vowel', () => {
  setLanguage('fr');
  const said = ['Aethys', 'Éa', 'Ysée', 'Yann', 'Morvax'].map((by) => t('The attack of {by} fails.', { by }));
  expect(said.map((text) => text.slice('L’attaque '.length, -' échoue.'.length))).toEqual([
    'd’Aethys',
    'd’Éa',
    'd’Ysée',
    'de Yann',
    'de Morvax',
  ]);
});
