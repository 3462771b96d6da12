import { fieldAt, type WrittenValue } from '../../campaign/fields';
import { countIn } from '../../campaign/meant';
import type { Range } from '../../campaign/ranges';
import { normalizeName } from '../../text/names';
import type { CampaignFile } from '../campaign-file';
import { declaration, holderOf, keyHolderOf, mention, type Holder, type Mention } from './mention';

/** The group that `holder`, or this `part` of it, names, if it names one. */
export function groupMentions({ campaign, file }: CampaignFile, holder: Holder, part?: Range): Mention[] {
  const name = holder.text.slice(part?.start, part?.end);
  return campaign.group(name) ? [mention(file, { kind: 'group', key: normalizeName(name) }, holder, part)] : [];
}

/** The same on a line of an encounter, where the name may come with a count. */
export function groupOnLine(campaignFile: CampaignFile, { path }: WrittenValue, holder: Holder): Mention[] {
  const whole = groupMentions(campaignFile, holder);
  const counted = countIn({ kind: 'character', name: holder.text, path });
  return whole.length > 0 || !counted ? whole : groupMentions(campaignFile, holder, counted);
}

/** The groups of a `paravent.yaml`, and their members. */
export function mentionsInGroups({ campaign, file }: CampaignFile): Mention[] {
  const groups = file.fields().flatMap((root) => fieldAt(root, ['groups'])?.children ?? []);
  return groups.flatMap((group) => {
    const name = keyHolderOf(group);
    const members = group.children.flatMap((member) => {
      const holder = holderOf(member);
      const sheet = holder && campaign.characterNamed(holder.text);
      return sheet ? mention(file, { kind: 'sheet', sheet }, holder) : [];
    });
    return name ? [declaration(file, { kind: 'group', key: normalizeName(name.text) }, name), ...members] : members;
  });
}
