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

let own: Language = 'en';
let current: Language = 'en';
let catalog: Record<string, string> | undefined;

/** Takes any locale, such as `fr-CA` or `fr_FR.UTF-8`. Languages without a translation get English. */
export function languageOf(locale: string): Language {
  return /^fr(?![a-z])/i.test(locale) ? 'fr' : 'en';
}

function speak(spoken: Language): void {
  current = spoken;
  l10n.config({ contents: spoken === 'fr' ? (catalog ??= french()) : {} });
}

export function setLanguage(locale: string): void {
  speak((own = languageOf(locale)));
}

export function language(): Language {
  return current;
}

/** The language of whoever runs Paravent. What is cached or saved uses it, whoever is reading just now. */
export function ownLanguage(): Language {
  return own;
}

/** Words `work` for one reader, such as a player's phone. It holds only until `work` returns, so not past an `await`. */
export function inLanguage<Value>(spoken: Language, work: () => Value): Value {
  const before = current;
  if (spoken === before) return work();
  speak(spoken);
  try {
    return work();
  } finally {
    speak(before);
  }
}

export function inOwnLanguage<Value>(work: () => Value): Value {
  return inLanguage(own, work);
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
