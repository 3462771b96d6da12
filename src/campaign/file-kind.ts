export const SHEET_KINDS = ['character', 'armor', 'technique', 'encounter'] as const;
export type SheetKind = (typeof SHEET_KINDS)[number];

/**
 * `yaml` is any other YAML file, which is only looked at for being a sheet under a wrong name. `spare-settings` is a
 * `paravent.yml` beside a `paravent.yaml`, and a `folder` is one that could not be looked into.
 */
export type FileKind = SheetKind | 'game' | 'settings' | 'spare-settings' | 'notes' | 'yaml' | 'folder';

const SHEET = /\.(character|armor|technique|encounter)\.ya?ml$/i;
/** A sheet's name after Notepad, a download or a file manager: `a.armor.yaml.txt`, `a.armor.yaml (1)`, `a.armor`. */
const EXTENSION_LOST =
  /(?:\.(?:character|armor|technique|encounter)(?: [^./]*)?|(?:\.game|(?:^|\/)paravent)(?=\.))(?:\.ya?ml(?: [^./]*|\.\d)?)?(?:\.txt)?$/i;

export function kindOf(path: string): FileKind | undefined {
  // What macOS and Emacs leave beside a file.
  if (/\/\.[_#][^/]*$/.test(path)) return undefined;
  const suffix = SHEET.exec(path)?.[1]?.toLowerCase();
  if (suffix) return SHEET_KINDS.find((kind) => kind === suffix);
  if (/\.game\.ya?ml$/i.test(path)) return 'game';
  if (/(?:^|\/)paravent\.ya?ml$/i.test(path)) return 'settings';
  if (/\.ya?ml$/i.test(path) || EXTENSION_LOST.test(path)) return 'yaml';
  return /\.(?:md|markdown)$/i.test(path) ? 'notes' : undefined;
}

export function isSheetKind(kind: FileKind | undefined): kind is SheetKind {
  return SHEET_KINDS.some((known) => known === kind);
}

export function isGitignore(path: string): boolean {
  return path.endsWith('/.gitignore');
}
