import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { fieldToward } from '../fields';
import { brief, changeTo, finding, type Finding } from '../findings';
import { writtenPortrait } from '../images/place';
import type { Image, Portraits } from '../images/portraits';
import { FILE_LIMITS } from '../limits';
import { replace } from '../ranges';
import { fieldsOf, type Sheet } from '../sheet';
import { yamlText } from '../yaml/quote';

type Fault = Exclude<ReturnType<Portraits['of']>, Image | undefined>;

const MEGABYTE = 1_000_000;
/** With these, the image that was meant may be in the campaign under another path. */
const ASTRAY: readonly Fault['fault'][] = ['missing', 'outside', 'absolute', 'address'];

function problemOf(found: Fault, path: string): [problem: string, advice?: string] {
  const copy = t('Copy the image into the campaign, and write its path from this sheet.');
  switch (found.fault) {
    case 'missing':
      return [t('There is no image at “{path}”.', { path }), t('The path starts from the folder of this sheet.')];
    case 'outside':
      return [t('“{path}” is outside the campaign.', { path }), copy];
    case 'absolute':
      return [t('“{path}” is a full path, which would not work on another computer.', { path }), copy];
    case 'address':
      return [t('“{path}” is a web address, and Paravent downloads nothing.', { path }), copy];
    case 'link':
      return [t('“{path}” goes through a symbolic link, which may lead out of the campaign.', { path }), copy];
    case 'folder':
      return [t('“{path}” is a folder. Name an image in it.', { path })];
    case 'unreadable':
      return [t('“{path}” cannot be read ({reason}).', { path, reason: found.reason })];
    case 'not-an-image':
      return [
        t('“{path}” is not a PNG, JPEG, GIF, WebP, AVIF or SVG image. Save it in one of these formats.', { path }),
      ];
    case 'too-large':
      return [
        t(
          '“{path}” is over the {limit} MB that a portrait may take. Save a smaller copy: 600 pixels across is enough.',
          {
            path,
            limit: FILE_LIMITS.imageBytes / MEGABYTE,
          },
        ),
      ];
  }
}

/** Only the sheet that writes the path gets the finding. It never stops a sheet from being played. */
export function portraitFindings(sheet: Sheet, portraits: Portraits): Finding[] {
  const [written, found] = [writtenPortrait(sheet), portraits.of(sheet)];
  if (written === undefined || !found || !('fault' in found)) return [];
  const { range } = fieldToward(fieldsOf(sheet), ['portrait']);
  const meant = ASTRAY.includes(found.fault) ? portraits.suggestion(sheet.file, written) : undefined;
  const [problem, advice] = problemOf(found, brief(written));
  const fix = meant === undefined ? undefined : changeTo(brief(meant), replace(range, yamlText(meant)));
  return [finding('bad-portrait', range, withSuggestion(problem, meant, advice), fix)];
}
