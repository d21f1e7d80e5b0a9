import { ByteWriter } from '../bytes/byte-writer.js';
import { depotHash } from '../bytes/depot-path.js';
import { encodeText } from '../bytes/text.js';
import { Encoder, type TypedProperty } from './encoder.js';
import { PACKAGE, type PackageLayout } from './layout.js';
import type { RedNode } from './red-node.js';

export interface WritePackageOptions extends PackageLayout {
  /** Which root is the entity: 0 in an `.ent`. */
  readonly entityIndex?: number;
}

const LOADS_WITH_OWNER = 2 ** 31;
const MAX_POOLED_BYTES = 0xff;

class PackageEncoder extends Encoder {
  protected readonly firstIndex = 0;

  override name(text: string): void {
    super.name(text || 'None');
  }

  protected properties(properties: readonly TypedProperty[]): void {
    const base = this.out.length;
    this.out.u16(properties.length);
    const offsets = properties.map(({ name, type }) => {
      this.name(name);
      this.name(type);
      return this.out.reserve(4);
    });
    properties.forEach(({ type, value }, index) => {
      this.out.setU32(offsets[index], this.out.length - base);
      this.value(type, value);
    });
  }

  protected string(text: string): void {
    const bytes = encodeText(text);
    this.out.u16(bytes.length).bytes(bytes);
  }

  protected bitfield(members: readonly string[]): void {
    this.out.u8(members.length);
    for (const member of members) this.name(member);
  }

  protected buffer(bytes: Uint8Array): void {
    this.out.u32(bytes.length).bytes(bytes);
  }
}

/** Writes an object package. A root's id is its `id` property, or 0. */
export function writePackage(
  roots: readonly RedNode[],
  { references = 'paths', ids = 'components', entityIndex = -1 }: WritePackageOptions = {},
): Uint8Array {
  const encoder = new PackageEncoder();
  for (const root of roots) encoder.objects.indexOf(root);
  const heads: { className: number; start: number }[] = [];
  for (const object of encoder.objects.items) {
    heads.push({ className: encoder.names.indexOf(object.className), start: encoder.out.length });
    encoder.struct(object);
  }

  const body = new ByteWriter();
  const sections: number[] = [];
  const pool = (
    items: readonly Uint8Array[],
    offsetBits: number,
    flags?: readonly number[],
  ): void => {
    const tableAt = body.reserve(items.length * 4);
    sections.push(tableAt, body.length);
    items.forEach((item, index) => {
      if (item.length > MAX_POOLED_BYTES)
        throw new RangeError('A name or path is too long for a package');
      body.setU32(
        tableAt + index * 4,
        body.length + item.length * 2 ** offsetBits + (flags?.[index] ?? 0),
      );
      body.bytes(item);
    });
  };
  const paths = encoder.paths.items;
  if (paths.length > 0) {
    pool(
      paths.map((path) =>
        references === 'paths' ? encodeText(path) : new ByteWriter().u64(depotHash(path)).finish(),
      ),
      PACKAGE.referenceOffsetBits,
      paths.map((path) => (encoder.hardPaths.has(path) ? LOADS_WITH_OWNER : 0)),
    );
  }
  pool(
    encoder.names.items.map((name) => encodeText(`${name}\0`)),
    PACKAGE.nameOffsetBits,
  );
  const dataAt = body.length + heads.length * 8;
  sections.push(body.length, dataAt);
  for (const { className, start } of heads) body.u32(className).u32(dataAt + start);

  const out = new ByteWriter().u8(PACKAGE.version).u8(PACKAGE.layout);
  out.u16(PACKAGE.sectionsWithReferences - (paths.length > 0 ? 0 : 1)).u32(roots.length);
  for (const offset of sections) out.u32(offset);
  if (ids === 'components') out.u16(entityIndex).u16(roots.length);
  if (ids === 'script') out.u32(roots.length);
  for (const {
    properties: { id },
  } of ids === 'none' ? [] : roots) {
    out.u64(Array.isArray(id) && id[0] === 'CRUID' ? (id[1] ?? 0) : 0);
  }
  return out.bytes(body.finish()).bytes(encoder.out.finish()).finish();
}
