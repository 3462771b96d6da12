import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root, write } from './files.mts';

/** Merges the catalogs of l10n/fr/ into one string, which costs nothing until French is asked for. */
export function frenchModule(keeps: (english: string) => boolean = () => true): string {
  const catalogs = readdirSync(join(root, 'l10n/fr'))
    .sort()
    .flatMap((file) => Object.entries(readJson(`l10n/fr/${file}`) as Record<string, string>));
  const text = JSON.stringify(JSON.stringify(Object.fromEntries(catalogs.filter(([english]) => keeps(english)))));
  return `export const french = (): Record<string, string> => JSON.parse(${text});\n`;
}

export function generateFrench(): void {
  write('src/generated/french.ts', frenchModule());
}
