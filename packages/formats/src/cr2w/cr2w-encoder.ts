import { nameHash } from '../bytes/hash.js';
import { encodeText } from '../bytes/text.js';
import { EMPTY_BUFFER } from './decoder.js';
import { Encoder, Numbering, type TypedProperty } from './encoder.js';
import { IMPORT_FLAGS } from './layout.js';
import { StoredBuffer } from './red-node.js';
import type { Cr2wSections } from './sections.js';

const DEFERRED = 'serializationDeferredDataBuffer';

/** Encodes the exports of a CR2W file, and numbers what they refer to. */
export class Cr2wEncoder extends Encoder {
  readonly buffers = new Numbering<StoredBuffer>();
  protected readonly firstIndex = 1;

  constructor(private readonly inlineBuffers = false) {
    super();
  }

  /** Every numbered object, and those that they lead to. */
  encodeObjects(): { className: number; body: Uint8Array }[] {
    const spans: { className: number; start: number; end: number }[] = [];
    for (const object of this.objects.items) {
      const [className, start] = [this.names.indexOf(object.className), this.out.length];
      this.struct(object);
      object.appendix?.(this);
      spans.push({ className, start, end: this.out.length });
    }
    const bodies = this.out.finish();
    return spans.map(({ className, start, end }) => ({
      className,
      body: bodies.subarray(start, end),
    }));
  }

  /** The rows of the name table, from the `first` on. */
  nameRows(first = 0): Cr2wSections['names'] {
    return this.names.items
      .slice(first)
      .map((name) => ({ text: encodeText(name), hash: nameHash(name) }));
  }

  /** The rows of the import table, from the `first` on. */
  importRows(first = 0, embedded: readonly string[] = []): Cr2wSections['imports'] {
    return this.paths.items.slice(first).map((path) => {
      // The game must not load an ArchiveXL template, which starts with a star, as if it were a path.
      const isHard = this.hardPaths.has(path) && !path.startsWith('*');
      const kind = embedded.includes(path) ? 'embedded' : isHard ? 'hard' : 'soft';
      return { text: encodeText(path), className: 0, flags: IMPORT_FLAGS[kind] };
    });
  }

  protected properties(properties: readonly TypedProperty[]): void {
    this.out.u8(0);
    for (const { name, type, value } of properties) {
      this.name(name);
      this.name(type);
      const sizeAt = this.out.reserve(4);
      this.value(type, value);
      this.out.setU32(sizeAt, this.out.length - sizeAt);
    }
    this.out.u16(0);
  }

  protected string(text: string): void {
    this.out.vstring(text);
  }

  protected bitfield(members: readonly string[]): void {
    for (const member of members) this.name(member);
    this.out.u16(0);
  }

  protected buffer(bytes: Uint8Array, type: string): void {
    if (bytes.length && !(this.inlineBuffers && type !== DEFERRED)) {
      this.storedBuffer(new StoredBuffer(bytes), type);
    } else if (type === DEFERRED) this.out.u16(0);
    else if (this.inlineBuffers) this.out.u32(bytes.length).bytes(bytes);
    else this.out.u32(EMPTY_BUFFER);
  }

  protected override storedBuffer(buffer: StoredBuffer, type: string): void {
    const number = this.buffers.indexOf(buffer) + 1;
    if (type === DEFERRED) this.out.u16(number);
    else this.out.u32(EMPTY_BUFFER + number);
  }
}
