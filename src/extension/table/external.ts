/**
 * Whether `openExternal` can open the file at this path of the library. VS Code hands the system
 * `encodeURI(uri.toString(true))`. That encodes `#` and `?` twice, and Windows does not decode what is outside ASCII.
 */
export function opensExternally(path: string): boolean {
  const isOnWindows = /^file:(?:\/[a-z]:|[^/])/i.test(path);
  return !/[#?]/.test(path) && !(isOnWindows && /[^\0-\x7f]/.test(path));
}
