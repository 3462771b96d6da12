import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Library } from '../../src/campaign/library';

export const SAMPLES = join(import.meta.dirname, '../fixtures/samples');

/** One game's sample sheets or, for a game that has none, its example, as `{ fileName: text }`. */
export function sampleFiles(system) {
  const folder = join(
    existsSync(join(SAMPLES, system)) ? SAMPLES : join(import.meta.dirname, '../../examples'),
    system,
  );
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

/** The sheets and the settings of an example campaign, as `{ relativePath: text }`. */
export function exampleFiles(name) {
  const folder = join(import.meta.dirname, '../../examples', name);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.yaml'));
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}

/** A campaign in memory under `/campaign`, from `{ relativePath: textOrBytes }`. */
export function campaignOf(files) {
  const library = new Library();
  library.layout.open('/campaign');
  for (const [path, content] of Object.entries(files)) library.set(`/campaign/${path}`, content);
  return {
    library,
    get campaign() {
      return library.campaigns()[0];
    },
    file: (path) => library.file(`/campaign/${path}`),
    sheet: (name) =>
      library
        .files()
        .flatMap(({ sheets }) => sheets)
        .find((sheet) => sheet.name === name),
    /** Each finding with its `file` and the `text` that it underlines. */
    findings: (path = undefined) =>
      library
        .files()
        .filter((file) => path === undefined || file.path === `/campaign/${path}`)
        .flatMap((file) =>
          library.findings(file.path).map((found) => ({
            ...found,
            file: file.path.slice('/campaign/'.length),
            text: file.text.slice(found.range.start, found.range.end),
          })),
        ),
  };
}
