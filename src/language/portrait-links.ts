import { fieldAt } from '../campaign/fields';
import type { Range } from '../campaign/ranges';
import { fieldsOf } from '../campaign/sheet';
import type { CampaignFile } from './campaign-file';

/** Each `portrait` of a file that can be shown, with the image's path as the disk spells it. */
export function portraitLinks({ campaign, file }: CampaignFile): { range: Range; path: string }[] {
  return file.sheets.flatMap((sheet) => {
    const found = campaign.portraits.of(sheet);
    if (!found || 'fault' in found) return [];
    const range = fieldAt(fieldsOf(sheet), ['portrait'])?.range;
    return range ? { range, path: found.path } : [];
  });
}
