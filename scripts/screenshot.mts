// Takes the manual's pictures from the real editor: `npm run screenshot`, or `npm run screenshot -- fr` for one set.
import { takeFirstEvening } from './screenshots/first-evening.mts';
import { takeTemple } from './screenshots/temple.mts';

const SETS: Record<string, () => Promise<void>> = {
  temple: takeTemple,
  en: () => takeFirstEvening('en'),
  fr: () => takeFirstEvening('fr'),
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(SETS)) {
  const take = SETS[name];
  if (!take) throw new Error(`"${name}" is none of the sets of pictures: ${Object.keys(SETS).join(', ')}.`);
  await take();
}
