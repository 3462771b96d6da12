import { t } from '../../text/translate';
import { paragraph, type PageSection } from './page';

/** Follows whatever rests on a default, so that no rule of ours passes for the game's. */
export function marked(text: string, defaults: readonly string[]): string {
  return defaults.length > 0 ? `${text} †` : text;
}

export function defaultsNote(defaults: readonly string[]): PageSection[] {
  if (defaults.length === 0) return [];
  const names = [...new Set(defaults)].sort().join(', ');
  return [
    { blocks: [paragraph(t("† Rests on Paravent's defaults, not on the game's rules: {names}.", { names }), 'aside')] },
  ];
}
