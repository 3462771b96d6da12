// Prints the texts that lack French, ready to fill in. Arguments narrow it to some folders or files.
import { englishMessages, frenchMessages } from './translations.mts';

const prefixes = process.argv.slice(2);
const translated = new Set(frenchMessages().map(({ text }) => text));
const missing = englishMessages()
  .filter(({ file }) => prefixes.length === 0 || prefixes.some((prefix) => file.startsWith(prefix)))
  .map(({ text, file }) => text ?? `Not a literal, in ${file}`)
  .filter((text) => !translated.has(text));
console.log(JSON.stringify(Object.fromEntries(missing.map((text) => [text, ''])), null, 2));
