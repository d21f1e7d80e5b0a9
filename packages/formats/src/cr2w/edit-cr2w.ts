import { decodeText } from '../bytes/text.js';
import { equalArrays } from '../bytes/typed-copy.js';
import { Cr2wEncoder } from './cr2w-encoder.js';
import type { Cr2wFile } from './read-cr2w.js';
import { isNode, type RedInput, type RedNode, StoredBuffer, StoredValue } from './red-node.js';
import { RedObject } from './red-object.js';
import { NUMERIC_TYPES, parseType } from './red-type.js';
import { RedBuffer, type RedField, type RedValue } from './red-value.js';
import { type Cr2wSections, joinCr2w, splitCr2w } from './sections.js';

/** The nodes and buffers that `root` leads to. */
function reachableFrom(root: RedNode): Set<RedInput> {
  const found = new Set<RedInput>([root]);
  const add = (value: RedInput | undefined): void => {
    if (Array.isArray(value)) value.forEach(add);
    else if (value instanceof StoredBuffer || isNode(value)) found.add(value);
  };
  for (const value of found) {
    if (!isNode(value)) continue;
    for (const property of Object.values(value.properties)) {
      add(isNode(property) ? property : property?.[1]);
    }
  }
  return found;
}

/**
 * A CR2W file as nodes that can be changed. Every value that is left alone is written back from
 * its stored bytes, so properties and classes that no reader knows survive.
 */
export class Cr2wEditor {
  readonly #file: Cr2wFile;
  readonly #sections: Cr2wSections;
  readonly #nodes = new Map<RedObject, RedNode>();
  readonly #buffers: ReadonlyMap<RedValue, StoredBuffer>;
  readonly #successors = new Map<StoredBuffer, StoredBuffer>();
  readonly #exports: readonly RedNode[];
  readonly #reachedAtFirst: ReadonlySet<RedInput>;

  /** Throws for a file that would not be written back as it is. */
  constructor(file: Cr2wFile) {
    this.#file = file;
    this.#sections = splitCr2w(file.root.decoder.reader);
    this.#buffers = new Map(file.buffers.map((one, i) => [one, this.#sections.buffers[i]]));
    this.#exports = file.objects.map((object) => {
      const appendix = object.appendix();
      const bytes = appendix.bytes(appendix.remaining);
      const node: RedNode = {
        className: object.className,
        properties: {},
        appendix: ({ out }) => out.bytes(bytes),
      };
      this.#nodes.set(object, node);
      return node;
    });
    for (const object of file.objects) this.#fill(object);
    this.#reachedAtFirst = reachableFrom(this.#exports[0]);
    this.#encode().exports.forEach(({ body }, index) => {
      if (equalArrays(body, this.#sections.exports[index].body)) return;
      const object = file.objects[index];
      object.fail(`its ${object.className} is stored in a way that cannot be kept`, 'unsupported');
    });
  }

  /** The node of one of the file's objects, or of a struct that it stores. */
  nodeOf(object: RedObject): RedNode {
    return this.#nodes.get(object) ?? object.fail('a property that must be edited is missing');
  }

  /** Gives a buffer new bytes. It keeps its flags and its place in the buffer table. */
  setBuffer(owner: RedObject, name: string, bytes: Uint8Array): void {
    const old = this.#buffers.get(owner.get(name) ?? null);
    if (old && equalArrays(bytes, owner.buffer(name))) return;
    const buffer = new StoredBuffer(bytes, old?.flags);
    if (old && !this.#successors.has(old)) this.#successors.set(old, buffer);
    this.nodeOf(owner).properties[name] = ['DataBuffer', buffer];
  }

  finish(): Uint8Array {
    return joinCr2w(this.#encode());
  }

  #fill(object: RedObject): RedNode {
    const node = this.#nodes.get(object) ?? { className: object.className, properties: {} };
    this.#nodes.set(object, node);
    const { data } = object.decoder.reader;
    for (const { name, type, start, end } of object.fields as readonly RedField[]) {
      if (Object.hasOwn(node.properties, name)) {
        object.fail(`its ${object.className} stores ${name} twice`, 'unsupported');
      }
      const isNumbers = NUMERIC_TYPES.has(parseType(type).inner);
      const value = isNumbers ? null : (object.get(name) ?? null);
      const input = this.#holdsLinks(value) ? this.#toInput(value) : undefined;
      node.properties[name] = [type, input ?? new StoredValue(data.subarray(start, end))];
    }
    return node;
  }

  /** Objects and buffers may be renumbered, so a value that holds one is encoded again. */
  #holdsLinks(value: RedValue): boolean {
    if (Array.isArray(value)) return value.some((item) => this.#holdsLinks(item));
    return value instanceof RedObject || this.#buffers.has(value);
  }

  #toInput(value: RedValue): RedInput {
    if (value instanceof RedObject) return this.#nodes.get(value) ?? this.#fill(value);
    if (value instanceof RedBuffer) return this.#buffers.get(value) ?? value.bytes();
    return Array.isArray(value) ? value.map((item) => this.#toInput(item)) : (value as RedInput);
  }

  #encode(): Cr2wSections {
    const stored = this.#sections;
    const reached = reachableFrom(this.#exports[0]);
    // What nothing referred to in the first place is not ours to drop.
    const isKept = (item: RedInput): boolean =>
      reached.has(item) || !this.#reachedAtFirst.has(item);
    const encoder = new Cr2wEncoder();
    encoder.names.append(stored.names.map(({ text }) => decodeText(text)));
    encoder.paths.append(this.#file.imports);
    encoder.objects.append(this.#exports.filter(isKept));

    const old = stored.buffers.flatMap((buffer) => {
      const successor = this.#successors.get(buffer);
      return [...(isKept(buffer) ? [buffer] : []), ...(successor ? [successor] : [])];
    });
    const known = new Set<RedInput>(old);
    const added = [...reached].filter((item) => item instanceof StoredBuffer && !known.has(item));
    // The last buffer stays last: an archive keeps all the others together with the body.
    encoder.buffers.append(old.toSpliced(-1, 0, ...(added as StoredBuffer[])));

    const rows = new Map(this.#exports.map((node, index) => [node, stored.exports[index]]));
    const renumber = (index: number): number => encoder.objects.items.indexOf(this.#exports[index]);
    const exports = encoder.encodeObjects().map((encoded, index) => {
      const { flags = 0, parent = 0 } = rows.get(encoder.objects.items[index]) ?? {};
      return { ...encoded, flags, parent: parent && renumber(parent - 1) + 1 };
    });
    return {
      ...stored,
      names: [...stored.names, ...encoder.nameRows(stored.names.length)],
      imports: [...stored.imports, ...encoder.importRows(stored.imports.length)],
      exports,
      buffers: encoder.buffers.items,
      embedded: stored.embedded.map(({ path, root }) => ({ path, root: renumber(root) })),
    };
  }
}
