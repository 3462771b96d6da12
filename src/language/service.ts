import type { Finding, Fix } from '../campaign/findings';
import type { Library } from '../campaign/library';
import type { Range } from '../campaign/ranges';
import type { Sheet } from '../campaign/sheet';
import { complete } from './completion/complete';
import type { Completion } from './completion/suggestion';
import { definition } from './definition';
import { withoutEchoes, type OtherDiagnostic } from './echoes';
import { fixAll, quickFixes, type QuickFix } from './fixes';
import { hints, type Hint } from './hints';
import { hover, type Hover } from './hover';
import { lenses, type Lens, type LensLevel } from './lenses';
import type { CampaignFile, FileRange } from './campaign-file';
import { references } from './references';
import { prepareRename, rename, type Rename } from './rename/rename';
import { outline, workspaceSymbols, type OutlineItem } from './symbols';

/** The editor's features, with no editor in them. Places are offsets in the text that the library holds. */
export class LanguageService {
  constructor(private readonly library: Library) {}

  /** `undefined` for a file that belongs to no campaign. */
  campaignFile(path: string): CampaignFile | undefined {
    const file = this.library.file(path);
    const campaign = file && this.library.campaignOf(path);
    const isStrayNote = file?.kind === 'notes' && !this.library.campaigns().some((known) => known === campaign);
    return campaign && !isStrayNote ? { campaign, file } : undefined;
  }

  findings({ file }: CampaignFile, reports: readonly OtherDiagnostic[] = []): Finding[] {
    return withoutEchoes(file, this.library.findings(file.path), reports);
  }

  quickFixes(campaignFile: CampaignFile, range: Range): QuickFix[] {
    return quickFixes(campaignFile, this.library.findings(campaignFile.file.path), range);
  }

  fixAll({ file }: CampaignFile): Fix | undefined {
    return fixAll(this.library.sureFixes(file.path));
  }

  lenses(campaignFile: CampaignFile, level: LensLevel): Lens[] {
    return lenses(campaignFile, level);
  }

  hints(campaignFile: CampaignFile): Hint[] {
    return hints(campaignFile);
  }

  hover(campaignFile: CampaignFile, offset: number): Hover | undefined {
    return hover(campaignFile, offset);
  }

  complete(campaignFile: CampaignFile, offset: number): Completion | undefined {
    return complete(campaignFile, offset);
  }

  definition(campaignFile: CampaignFile, offset: number): { origin: FileRange; targets: FileRange[] } | undefined {
    return definition(campaignFile, offset);
  }

  references(campaignFile: CampaignFile, offset: number, withDeclarations: boolean): FileRange[] {
    return references(campaignFile, offset).filter(({ declares }) => withDeclarations || !declares);
  }

  prepareRename(campaignFile: CampaignFile, offset: number): { range: Range; name: string } | undefined {
    return prepareRename(campaignFile, offset);
  }

  rename(campaignFile: CampaignFile, offset: number, name: string): Rename {
    return rename(campaignFile, offset, name);
  }

  outline({ file }: CampaignFile): OutlineItem[] {
    return outline(file);
  }

  workspaceSymbols(query: string): { sheet: Sheet; title: string }[] {
    return workspaceSymbols(this.library.campaigns(), query);
  }
}
