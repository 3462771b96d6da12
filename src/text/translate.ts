import * as l10n from '@vscode/l10n';
import { french } from '../generated/french';

export type Language = 'en' | 'fr';
export type Placeholders = Readonly<Record<string, string | number>>;

/** Paravent's own text, kept in English and translated when shown, so a saved fight reads in either language. */
export interface Message {
  readonly word: string;
}

/** A user's text, which is shown as typed, or one of Paravent's words. */
export type Label = string | Message;

let current: Language = 'en';

/** Takes any locale, such as `fr-CA` or `fr_FR.UTF-8`. Languages without a translation get English. */
export function setLanguage(locale: string): void {
  current = /^fr(?![a-z])/i.test(locale) ? 'fr' : 'en';
  l10n.config({ contents: current === 'fr' ? french() : {} });
}

export function language(): Language {
  return current;
}

const BEFORE_PLACEHOLDER = /\b(d|qu)e (\{(\w+)\})/gi;
const VOWEL = /^(?:[aeiouæœ]|y[^aeiou])/i;

/** A French sentence cannot know the name that it will hold: “de Aethys” must become “d’Aethys”. */
function elided(sentence: string, placeholders: Placeholders): string {
  return sentence.replace(BEFORE_PLACEHOLDER, (whole, stem: string, slot: string, key: string) =>
    VOWEL.test(String(placeholders[key]).normalize('NFD')) && key in placeholders ? `${stem}’${slot}` : whole,
  );
}

/** Translates now. `message` must be a literal: the translation test reads it from the source. */
export function t(message: string, placeholders: Placeholders = {}): string {
  return translate({ word: message }, placeholders);
}

/** Marks a literal for translation later, by `translate`. */
export function msg(message: string): Message {
  return { word: message };
}

export function translate(label: Label, placeholders: Placeholders = {}): string {
  if (typeof label === 'string') return label;
  if (current === 'en') return l10n.t(label.word, placeholders);
  const sentence = l10n.t(label.word);
  const fitted = elided(sentence, placeholders);
  return l10n.t(fitted === sentence ? label.word : fitted, placeholders);
}
