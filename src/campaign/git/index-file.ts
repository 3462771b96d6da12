// Reads the names in git's index, as gitformat-index(5) describes it. The web has no process to ask for them.

const HEADER = 12;
/** The ten numbers from `stat` that start each entry. */
const STAT = 40;
const EXTENDED = 0x4000;
/** No disk has longer paths, and version 4 could make each name longer than the one before. */
const LONGEST_PATH = 4096;

const utf8 = new TextDecoder();

/** Every method throws a `RangeError` past the end of the bytes. */
class Reader {
  private readonly view: DataView;
  offset = 0;

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  uint16(): number {
    return this.view.getUint16((this.offset += 2) - 2);
  }

  uint32(): number {
    return this.view.getUint32((this.offset += 4) - 4);
  }

  /** Seven bits to a byte. Each byte that is not the last also adds one, so that a number has a single form. */
  varint(): number {
    for (let value = 0; ; value++) {
      const byte = this.view.getUint8(this.offset++);
      value = value * 0x80 + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
  }

  take(length: number): Uint8Array {
    if (length < 0 || this.offset + length > this.bytes.length) throw new RangeError('The index is cut short.');
    return this.bytes.subarray(this.offset, (this.offset += length));
  }

  untilZero(): Uint8Array {
    return this.take(this.bytes.indexOf(0, this.offset) + 1 - this.offset || -1).subarray(0, -1);
  }
}

/** A split index holds only what differs from a shared one. */
interface SharedIndex {
  readonly hash: string;
  /** The places in it of the entries that no longer count. */
  readonly deleted: ReadonlySet<number>;
}

export interface Index {
  /** From the top of the repository. */
  readonly paths: readonly string[];
  readonly shared?: SharedIndex;
}

function readPaths(reader: Reader, hashLength: number): string[] {
  const [signature, version, count] = [utf8.decode(reader.take(4)), reader.uint32(), reader.uint32()];
  if (signature !== 'DIRC' || version < 2 || version > 4) throw new RangeError('This is no index that we know.');
  const paths: string[] = [];
  const name = new Uint8Array(LONGEST_PATH);
  for (let length = 0; paths.length < count;) {
    reader.take(STAT + hashLength);
    if (reader.uint16() & EXTENDED) reader.uint16();
    // Version 4 gives how much to drop from the end of the name before. The others pad each entry to 8 bytes.
    const kept = version === 4 ? length - reader.varint() : 0;
    const rest = reader.untilZero();
    if (version < 4) reader.take((HEADER - reader.offset) & 7);
    name.set(rest, kept);
    length = kept + rest.length;
    paths.push(utf8.decode(name.subarray(0, length)));
  }
  return paths;
}

/** An EWAH bitmap: each marker word tells of a run of equal words, then of how many plain words follow it. */
function readBitmap(reader: Reader): Set<number> {
  const places = new Set<number>();
  // Far more entries than an index that we read can hold, and few enough for a damaged one to cost little.
  const size = Math.min(reader.uint32(), 2 ** 20);
  for (let [words, place] = [reader.uint32(), 0]; words > 0; words--) {
    const [high, low] = [reader.uint32(), reader.uint32()];
    const end = place + 64 * ((high & 1) * 2 ** 31 + (low >>> 1));
    for (; low & 1 && place < Math.min(end, size); place++) places.add(place);
    place = end;
    for (let plain = high >>> 1; plain > 0; plain--, words--) {
      for (const half of [reader.uint32(), reader.uint32()].reverse())
        for (let bit = 0; bit < 32; bit++, place++) if ((half >>> bit) & 1 && place < size) places.add(place);
    }
  }
  return places;
}

function readShared(reader: Reader, hashLength: number): SharedIndex | undefined {
  while (reader.offset + hashLength < reader.bytes.length) {
    const [signature, extension] = [utf8.decode(reader.take(4)), new Reader(reader.take(reader.uint32()))];
    if (signature !== 'link') continue;
    const hash = Array.from(extension.take(hashLength), (byte) => byte.toString(16).padStart(2, '0')).join('');
    return /^0+$/.test(hash) ? undefined : { hash, deleted: readBitmap(extension) };
  }
  return undefined;
}

/** An index that is damaged, or of a version to come, tracks nothing. */
export function parseIndex(bytes: Uint8Array, hashLength: number): Index {
  const reader = new Reader(bytes);
  try {
    return { paths: readPaths(reader, hashLength), shared: readShared(reader, hashLength) };
  } catch (error) {
    if (error instanceof RangeError) return { paths: [] };
    throw error;
  }
}
