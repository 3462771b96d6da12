import { canEncode } from '../campaign/encoding';
import type { Finding, Fix } from '../campaign/findings';
import { lineAround, offsetsBefore, type Range } from '../campaign/ranges';
import type { FileEdit } from '../campaign/source-file';
import { t } from '../text/translate';
import type { CampaignFile } from './campaign-file';
import { mentionAt } from './mentions/find';
import { mentionsOf } from './references';
import { surplus } from './rename/compare';
import { renaming } from './rename/edits';

export interface QuickFix {
  readonly finding: Finding;
  readonly fix: Fix;
  /** The fix's edits, with those that must go with them in other places. */
  readonly changes: readonly FileEdit[];
  /** What “Auto Fix” applies: the likeliest change to the text. */
  readonly preferred: boolean;
}

/** Each fix is tried on a copy of the campaign, and one line may hold hundreds of findings. */
const MOST_TRIED = 5;

function overlaps(one: Range, other: Range): boolean {
  return one.start <= other.end && other.start <= one.end;
}

/** A trait that takes the game's name takes it in every roll that uses it too. */
function changesOf(campaignFile: CampaignFile, { code, range }: Finding, { edits }: Fix): FileEdit[] {
  const trait = code === 'unread-trait' || code === 'likely-typo' ? mentionAt(campaignFile, range.start) : undefined;
  const [edit] = edits;
  if (!edit) return [];
  if (!trait) return [{ file: campaignFile.file, edits }];
  const mentions = mentionsOf(campaignFile.campaign, trait.subject).filter(({ unsure }) => !unsure);
  return renaming(mentions, edit.text);
}

/**
 * Mending an error may bring to light others that it hid, so only the place that changed has to come out clean.
 * A sure fix and the choice of a side in a merge conflict write nothing new, and are not tried.
 */
function leavesError(
  { campaign, file }: CampaignFile,
  { finding, fix, changes }: Omit<QuickFix, 'preferred'>,
): boolean {
  if (changes.length === 0 || fix.safe || finding.code === 'merge-conflict' || finding.code === 'empty-file')
    return false;
  const after = campaign.edited(changes);
  const errors = (findings: readonly Finding[]): Finding[] => findings.filter(({ severity }) => severity === 'error');
  const edited = after.files().find(({ path }) => path === file.path);
  const others = errors(campaign.findings(file)).filter(
    ({ range, message }) => range.start !== finding.range.start || message !== finding.message,
  );
  const added = surplus(errors(edited ? after.findings(edited) : []), others, ({ message }) => message);
  if (finding.severity !== 'error') return added.length > 0;
  const back = offsetsBefore(fix.edits);
  const places = [finding.range, ...fix.edits.map(({ range }) => range)];
  return added.some(({ range }) =>
    places.some((place) => overlaps(place, { start: back(range.start), end: back(range.end) })),
  );
}

/** The fixes for the findings on the lines of `range`: the cursor need not be on the very word. */
export function quickFixes(campaignFile: CampaignFile, findings: readonly Finding[], range: Range): QuickFix[] {
  const { text } = campaignFile.file;
  const lines = { start: lineAround(text, range.start).start, end: lineAround(text, range.end).end };
  const isUnder = (found: Finding): number => Number(overlaps(found.range, range));
  return findings
    .filter((found) => found.fixes.length > 0 && overlaps(found.range, lines))
    .sort((one, other) => isUnder(other) - isUnder(one))
    .slice(0, MOST_TRIED)
    .flatMap((finding) =>
      finding.fixes
        .map((fix, index) => {
          const changes = changesOf(campaignFile, finding, fix);
          return { finding, fix, changes, preferred: index === 0 && changes.length > 0 };
        })
        .filter(({ changes }) =>
          changes.every(({ file, edits }) => edits.every((edit) => canEncode(edit.text, file.encoding))),
        )
        .filter((offered) => !leavesError(campaignFile, offered)),
    );
}

/** What `paravent validate --fix` would do to the file, as one fix. */
export function fixAll(sure: readonly Fix[]): Fix | undefined {
  const edits = sure.flatMap((fix) => fix.edits);
  return edits.length > 0
    ? { title: t('Mend all the slips that have only one reading'), edits, safe: true }
    : undefined;
}
