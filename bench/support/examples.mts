import { relative, resolve } from 'node:path';
import { Library } from '../../src/campaign/library';
import { openFolder } from '../../src/campaign/scan';
import { scenarioOf, type Scenario } from '../../src/engine/simulation/scenario';
import { disk, toNative, toPath } from '../../src/node/disk';

/** Every encounter of the example campaigns, with its file's path from the working directory. */
export async function exampleEncounters(): Promise<{ file: string; name: string; scenario: Scenario }[]> {
  const library = new Library();
  await openFolder(library, disk, toPath(resolve('examples')));
  return library.campaigns().flatMap((campaign) =>
    campaign.sheets('encounter').map((sheet) => {
      const file = relative('.', toNative(sheet.file.path));
      const encounter = campaign.encounter(sheet);
      if (!encounter) throw new Error(`${file} is broken.`);
      return { file, name: sheet.name ?? '', scenario: scenarioOf(encounter) };
    }),
  );
}
