import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import manifest from '../package.json';
import french from '../package.nls.fr.json';
import english from '../package.nls.json';

const catalogs: Record<string, Record<string, string>> = { english, french };
const keys = [...new Set(JSON.stringify(manifest).match(/(?<="%)[\w.]+(?=%")/g))].sort();
const links = (text: string) => text.match(/(?<=\]\(command:)[^?)]+/g) ?? [];

describe.each(Object.entries(catalogs))('the %s titles', (_language, catalog) => {
  it('hold a text for each key of the manifest, and no other', () => {
    expect(Object.keys(catalog).sort()).toEqual(keys);
    expect(keys.filter((key) => !catalog[key].trim())).toEqual([]);
  });

  it('name walkthrough pages that exist', () => {
    const pages = manifest.contributes.walkthroughs[0].steps.map(({ media }) => catalog[media.markdown.slice(1, -1)]);
    expect(pages.filter((page) => !existsSync(page))).toEqual([]);
  });

  it("link only to the manifest's commands or the editor's", () => {
    const ours = Object.values(catalog)
      .flatMap(links)
      .filter((command) => command.startsWith('paravent.'));
    expect(manifest.contributes.commands.map(({ command }) => command)).toEqual(expect.arrayContaining(ours));
  });
});

describe('the manifest', () => {
  it('has French that differs from the English and keeps its links', () => {
    expect(keys.filter((key) => catalogs.french[key] === catalogs.english[key])).toEqual([]);
    for (const key of keys) expect(links(catalogs.french[key])).toEqual(links(catalogs.english[key]));
  });

  it('leaves no title or description out of translation', () => {
    const untranslated: string[] = [];
    JSON.stringify(manifest.contributes, (key, value) => {
      const shown = /^(title|name|contents|(markdown|enum)?Descriptions?)$/i.test(key) ? [value].flat() : [];
      untranslated.push(...shown.filter((text) => text !== 'Paravent' && !/^%.+%$/.test(text)));
      return value;
    });
    expect(untranslated).toEqual([]);
  });

  it('has a square PNG icon of at least 128 pixels, as VS Code asks', () => {
    const png = readFileSync(manifest.icon);
    expect(png.toString('latin1', 1, 4)).toBe('PNG');
    expect(png.readUInt32BE(16)).toBe(png.readUInt32BE(20));
    expect(png.readUInt32BE(16)).toBeGreaterThanOrEqual(128);
  });
});
