import { applyEdits } from '../../src/campaign/ranges';
import { LanguageService } from '../../src/language/service';
import { campaignOf, sampleFiles } from '../support/campaign';

/**
 * The sample sheets of a game, with `files` beside them. A bar marks the cursor, and the file that holds it is the
 * one being edited. With no bar, that is the first of `files`.
 */
export function editing(files, system = 'saint-seiya') {
  const entries: [string, string][] = Object.entries(files);
  const [path, marked] = entries.find(([, text]) => /\|(?!\n {2})/.test(text)) ?? entries[0];
  const offset = marked.search(/\|(?!\n {2})/);
  const text = offset < 0 ? marked : marked.slice(0, offset) + marked.slice(offset + 1);
  const { library, findings } = campaignOf({
    'paravent.yaml': `system: ${system}\n`,
    ...sampleFiles(system),
    ...files,
    [path]: text,
  });
  const service = new LanguageService(library);
  return {
    service,
    library,
    findings,
    text,
    offset,
    campaignFile: service.campaignFile(`/campaign/${path}`),
    /** Makes the edits, and gives the new text of each file that they changed. */
    apply(changes) {
      const texts = changes.map(({ file, edits }) => [file.path, applyEdits(file.text, edits)]);
      for (const [changed, after] of texts) library.set(changed, after);
      return Object.fromEntries(texts.map(([changed, after]) => [changed.slice('/campaign/'.length), after]));
    },
  };
}

/** A sample sheet with its first `before` changed to `after`. */
export function sample(name, before = '', after = before, system = 'saint-seiya') {
  return { [name]: sampleFiles(system)[name].replace(before, after) };
}

/** `file:line text`. */
export function shown({ file, range }) {
  return `${file.path.slice('/campaign/'.length)}:${file.positionAt(range.start).line} ${file.text.slice(range.start, range.end)}`;
}

/** All that a Saint Seiya character needs beside its name and its traits. */
export const SAINT = 'rank: 1\nlife: 100\ncosmos: 50\nactions: 1\n';
