/** How each format starts. Every browser draws these. */
const SIGNATURES: Readonly<Record<string, RegExp>> = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/avif': /^.{4}ftyp(?:.{4}){0,8}avi[fs]/s,
};

/** What may stand before the first element of an SVG file: its declaration, comments and its document type. */
const PROLOG = /<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>/gs;
const HEAD = 4096;

/** The media type of an image, by its first bytes: a name often lies, as when a browser saves a WebP as `.jpg`. */
export function imageType(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD));
  if (/^(?:\xef\xbb\xbf)?\s*<svg[\s>]/.test(head.replace(PROLOG, ''))) return 'image/svg+xml';
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
}

/** Whether a file is worth proposing as a portrait. Those that start with `._` are what macOS leaves beside a file. */
export function hasImageName(path: string): boolean {
  return /\/(?!\._)[^/]+\.(?:png|jpe?g|jfif|gif|webp|avif|svg)$/i.test(path);
}

export function dataUri(type: string, bytes: Uint8Array): string {
  // A multiple of three, so that no piece but the last is padded.
  const piece = 3 * 4096;
  let encoded = '';
  for (let at = 0; at < bytes.length; at += piece)
    encoded += btoa(String.fromCharCode(...bytes.subarray(at, at + piece)));
  return `data:${type};base64,${encoded}`;
}
