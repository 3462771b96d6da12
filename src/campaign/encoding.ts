/** A `bare` UTF-16 file has no byte-order mark. */
export type Encoding = 'utf8' | 'utf8bom' | 'utf16le' | 'utf16be' | 'utf16le-bare' | 'utf16be-bare' | 'windows1252';

export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
}

// Bytes 0x80 to 0x9f. Some versions of Node decode Windows-1252 as Latin-1, and no platform encodes it.
const WINDOWS_MARKS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const utf8 = new TextDecoder();

function utf16Order(bytes: Uint8Array): Encoding | undefined {
  const [first, second] = [bytes[0], bytes[1]];
  if (first === 0xff && second === 0xfe) return 'utf16le';
  if (first === 0xfe && second === 0xff) return 'utf16be';
  if (first && second === 0 && bytes[2] && bytes[3] === 0) return 'utf16le-bare';
  if (first === 0 && second && bytes[2] === 0 && bytes[3]) return 'utf16be-bare';
  return undefined;
}

export function decode(bytes: Uint8Array): Decoded {
  const wide = utf16Order(bytes);
  if (wide)
    return {
      text: new TextDecoder(wide.startsWith('utf16le') ? 'utf-16le' : 'utf-16be').decode(bytes),
      encoding: wide,
    };
  const text = utf8.decode(bytes);
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return { text, encoding: 'utf8bom' };
  if (!text.includes('\ufffd')) return { text, encoding: 'utf8' };
  // Good UTF-8 beside bad bytes is a mixed file. It keeps its U+FFFD, which gets a finding, and is not guessed at.
  const legacy = Array.from(bytes, (byte) => WINDOWS_MARKS[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  if (/[\u00a0-\u017f\u2018-\u2026]/.test(text) || legacy.includes('ï¿½')) return { text, encoding: 'utf8' };
  return { text: legacy, encoding: 'windows1252' };
}

function windowsByte(mark: string): number | undefined {
  const special = WINDOWS_MARKS.indexOf(mark);
  if (special >= 0) return 0x80 + special;
  const code = mark.charCodeAt(0);
  return code < 0x80 || (code >= 0xa0 && code <= 0xff) ? code : undefined;
}

export function canEncode(text: string, encoding: Encoding): boolean {
  return encoding !== 'windows1252' || Array.from(text).every((mark) => windowsByte(mark) !== undefined);
}

/** The reverse of `decode`. Throws a `RangeError` for a text that `canEncode` refuses. */
export function encode(text: string, encoding: Encoding): Uint8Array {
  if (!canEncode(text, encoding)) throw new RangeError(`This text cannot be written in ${encoding}.`);
  if (encoding === 'windows1252') return Uint8Array.from(text, (mark) => windowsByte(mark) ?? 0);
  const whole = encoding === 'utf8' || encoding.endsWith('bare') ? text : `\ufeff${text}`;
  if (encoding.startsWith('utf8')) return new TextEncoder().encode(whole);
  const view = new DataView(new ArrayBuffer(whole.length * 2));
  for (let at = 0; at < whole.length; at++)
    view.setUint16(at * 2, whole.charCodeAt(at), encoding.startsWith('utf16le'));
  return new Uint8Array(view.buffer);
}
