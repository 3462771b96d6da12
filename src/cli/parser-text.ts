import type { HelpConfiguration } from 'commander';
import { Help } from 'commander';
import { withSuggestion } from '../text/suggest';
import { translate, t, msg, type Message } from '../text/translate';

/** Commander has no translations, so its own sentences are recognized and said again. */
const ERRORS: readonly (readonly [RegExp, Message])[] = [
  [/error: unknown command '(?<name>.*)'/, msg('There is no command “{name}”. See “paravent --help”.')],
  [/error: unknown option '(?<name>.*)'/, msg('There is no option “{name}”.')],
  [/error: missing required argument '(?<name>.*)'/, msg('The argument “{name}” is missing.')],
  [/error: required option '(?<name>.*)' not specified/, msg('The option “{name}” is required.')],
  [/error: option '(?<name>.*)' argument missing/, msg('The option “{name}” needs a value.')],
  [/error: option '(?<name>.*?)' argument '(?<value>.*)' is invalid\./, msg('“{name}” cannot be “{value}”.')],
  [
    /error: option '(?<name>.*)' cannot be used with option '(?<other>.*)'/,
    msg('“{name}” does not go with “{other}”.'),
  ],
  [/error: too many arguments.*Expected (?<count>\d+).*/, msg('Too many arguments: this takes {count}.')],
  [/Allowed choices are (?<values>.*)\./, msg('Choose one of {values}.')],
];

const PARSER_SUGGESTION = /\n\(Did you mean (?:one of )?(.*)\?\)/;

export function translateError(text: string): string {
  const problem = ERRORS.reduce(
    (said, [pattern, sentence]) => said.replace(pattern, (found) => translate(sentence, pattern.exec(found)?.groups)),
    text.replace(PARSER_SUGGESTION, '').trimEnd(),
  );
  return `${withSuggestion(problem, PARSER_SUGGESTION.exec(text)?.[1])}\n`;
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
