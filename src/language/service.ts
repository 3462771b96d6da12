import type { Finding, Fix } from '../campaign/findings';
import type { Library } from '../campaign/library';
import type { Range } from '../campaign/ranges';
import type { Sheet } from '../campaign/sheet';
import type { SourceFile } from '../campaign/source-file';
import { complete } from './completion/complete';
import type { Completion } from './completion/suggestion';
import { definition } from './definition';
import { withoutEchoes, type Report } from './echoes';
import { fixAll, quickFixes, type QuickFix } from './fixes';
import { hints, type Hint } from './hints';
import { hover, type Hover } from './hover';
import { lenses, type Lens, type LensLevel } from './lenses';
import type { Page, Place } from './page';
import { references } from './references';
import { prepareRename, rename, type FileEdit } from './rename';
import { outline, workspaceSymbols, type OutlineItem } from './symbols';

/** The editor's features, with no editor in them. Places are offsets in the text that the library holds. */
export class LanguageService {
  constructor(private readonly library: Library) {}

  /** `undefined` for a file that is none of Paravent's business. */
  page(path: string): Page | undefined {
    const file = this.library.file(path);
    const campaign = file && this.library.campaignOf(path);
    const isStrayNote = file?.kind === 'notes' && !this.library.campaigns().some((known) => known === campaign);
    return campaign && !isStrayNote ? { campaign, file } : undefined;
  }

  findings({ file }: Page, reports: readonly Report[] = []): Finding[] {
    return withoutEchoes(file, this.library.findings(file.path), reports);
  }

  quickFixes({ file }: Page, range: Range): QuickFix[] {
    return quickFixes(file, this.library.findings(file.path), range);
  }

  fixAll({ file }: Page): Fix | undefined {
    return fixAll(this.library.findings(file.path));
  }

  lenses(page: Page, level: LensLevel): Lens[] {
    return lenses(page, level);
  }

  hints(page: Page): Hint[] {
    return hints(page);
  }

  hover(page: Page, offset: number): Hover | undefined {
    return hover(page, offset);
  }

  complete(page: Page, offset: number): Completion | undefined {
    return complete(page, offset);
  }

  definition(page: Page, offset: number): { origin: Place; targets: Place[] } | undefined {
    return definition(page, offset);
  }

  references(page: Page, offset: number, withDeclarations: boolean): Place[] {
    return references(page, this.notesOf(page), offset).filter(({ declares }) => withDeclarations || !declares);
  }

  prepareRename(page: Page, offset: number): { range: Range; name: string } | undefined {
    return prepareRename(page, offset);
  }

  rename(page: Page, offset: number, name: string): FileEdit[] {
    return rename(page, this.notesOf(page), offset, name);
  }

  outline({ file }: Page): OutlineItem[] {
    return outline(file);
  }

  workspaceSymbols(query: string): { sheet: Sheet; title: string }[] {
    return workspaceSymbols(this.library.campaigns(), query);
  }

  private notesOf({ campaign }: Page): SourceFile[] {
    return this.library
      .files()
      .filter(({ path, rolls }) => rolls.length > 0 && this.library.campaignOf(path) === campaign);
  }
}
