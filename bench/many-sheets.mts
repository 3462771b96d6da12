import { report } from './report.mts';
import { generateCampaign } from './support/campaign.mts';
import { folderOf, node, race, VALIDATE } from './support/validate.mts';

// Whether the time of `validate` grows in step with the campaign.

for (const broken of [false, true]) {
  const validating = (size: number): (() => string) => {
    const folder = folderOf(generateCampaign(size, { broken }));
    return () => node(VALIDATE, folder, Number(broken));
  };
  const [small, large] = await race(3, validating(5000), validating(50_000));
  const work = broken ? '50,000 sheets with broken references' : '50,000 sheets';
  report(`validate, ${work}`, large, 'ms');
  report(`${work} against 5,000`, large / small, '×', { atMost: 12 });
}
