import { hashOf } from '../../text/hash';

export const USUAL_FOLDER = 'fights';

/** The parts of the `paravent.fights.folder` setting, or `undefined` for a folder that is not inside the campaign. */
export function folderParts(setting: unknown): string[] | undefined {
  if (typeof setting !== 'string' || /^[\\/~]|[:\0]/.test(setting.trim())) return undefined;
  const parts = setting.split(/[\\/]/).map((part) => part.trim());
  const named = parts.filter((part) => part !== '' && part !== '.');
  return named.some((part) => /^[. ]+$/.test(part) || part.toLowerCase() === '.git') ? undefined : named;
}

/** A campaign's folder in the editor's storage: its own name, and a hash of where it is to tell namesakes apart. */
export function storageName(root: string): string {
  const name = root.slice(root.lastIndexOf('/') + 1).replace(/[^\p{L}\p{N}]+/gu, '-');
  return `${name.slice(0, 40)}-${hashOf(root).toString(16).padStart(8, '0')}`;
}
