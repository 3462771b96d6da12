import type * as vscode from 'vscode';
import type { CampaignFile } from '../../language/campaign-file';
import { LanguageService } from '../../language/service';
import type { Campaigns } from '../campaigns/campaigns';
import { anyCase, pathOf } from '../campaigns/paths';

/** By name and not by language, so that other YAML files get no second outline and no empty menu. */
export const SHEETS: readonly vscode.DocumentFilter[] = [
  ...['*.character', '*.armor', '*.technique', '*.encounter', '*.game', 'paravent'].map((stem) => ({
    pattern: `**/${anyCase(stem)}.{${anyCase('yaml')},${anyCase('yml')}}`,
  })),
];
export const SHEETS_AND_NOTES: readonly vscode.DocumentFilter[] = [...SHEETS, { language: 'markdown' }];

/** What every provider works with. */
export class ProviderContext {
  readonly service: LanguageService;

  constructor(readonly campaigns: Campaigns) {
    this.service = new LanguageService(campaigns.library);
  }

  /** Answers about a document once the campaigns are up to date, unless it is none of theirs. */
  async about<Answer>(
    document: vscode.TextDocument,
    answer: (campaignFile: CampaignFile) => Answer,
  ): Promise<Answer | undefined> {
    await this.campaigns.settled();
    const campaignFile = this.service.campaignFile(pathOf(document.uri));
    return campaignFile && answer(campaignFile);
  }
}
