import type { HelpConfiguration } from 'commander';
import { Help } from 'commander';
import { spell, t, word, type Word } from '../text/translate';

/** Commander has no translations, so its own sentences are recognized and said again. */
const ERRORS: readonly (readonly [RegExp, Word])[] = [
  [/error: unknown command '(?<name>.*)'/, word('There is no command “{name}”. See “paravent --help”.')],
  [/error: unknown option '(?<name>.*)'/, word('There is no option “{name}”.')],
  [/error: missing required argument '(?<name>.*)'/, word('The argument “{name}” is missing.')],
  [/error: required option '(?<name>.*)' not specified/, word('The option “{name}” is required.')],
  [/error: option '(?<name>.*)' argument missing/, word('The option “{name}” needs a value.')],
  [/error: option '(?<name>.*?)' argument '(?<value>.*)' is invalid\./, word('“{name}” cannot be “{value}”.')],
  [
    /error: option '(?<name>.*)' cannot be used with option '(?<other>.*)'/,
    word('“{name}” does not go with “{other}”.'),
  ],
  [/error: too many arguments.*Expected (?<count>\d+).*/, word('Too many arguments: this takes {count}.')],
  [/Allowed choices are (?<values>.*)\./, word('Choose one of {values}.')],
  [/\(Did you mean (?:one of )?(?<name>.*)\?\)/, word('Did you mean {name}?')],
];

export function translateError(text: string): string {
  return ERRORS.reduce(
    (said, [pattern, sentence]) => said.replace(pattern, (found) => spell(sentence, pattern.exec(found)?.groups)),
    text,
  );
}

export function translatedHelp(): HelpConfiguration {
  const titles = new Map([
    ['Usage:', t('Usage:')],
    ['Arguments:', t('Arguments:')],
    ['Options:', t('Options:')],
    ['Global Options:', t('Global options:')],
    ['Commands:', t('Commands:')],
  ]);
  return {
    showGlobalOptions: true,
    styleTitle: (title) => titles.get(title) ?? title,
    optionDescription: (option) =>
      new Help()
        .optionDescription(option)
        .replace('(choices:', `(${t('choices:')}`)
        .replace(/(?<=\(|, )default:/, t('default:')),
  };
}
