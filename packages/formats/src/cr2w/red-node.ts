import type { ByteWriter } from '../bytes/byte-writer.js';
import { AXES, CHANNELS } from './maths.js';

/** A value that is already encoded, with the name and import numbers of the file that it is in. */
export class StoredValue {
  constructor(readonly bytes: Uint8Array) {}
}

/** A row of a CR2W file's buffer table. `size` differs from the stored length when compressed. */
export class StoredBuffer {
  constructor(
    readonly stored: Uint8Array,
    readonly flags = 0,
    readonly size = stored.length,
  ) {}
}

/**
 * A value to write; its type says how. Under a name that is not a built-in type, a string is an
 * enum member, a list of strings a bitfield and a node a struct. An empty path or `null` is no
 * reference, and a buffer is a `Uint8Array`.
 */
export type RedInput =
  | number
  | bigint
  | boolean
  | string
  | null
  | Uint8Array
  | StoredValue
  | StoredBuffer
  | RedNode
  | readonly RedInput[];

/** `[type, value]`, a node for a struct of its own class, or `undefined` to leave it out. */
export type RedProperty =
  readonly [type: string, value: RedInput | undefined] | RedNode | undefined;

/** What writes the bytes that follow an export's properties. */
export interface AppendixWriter {
  readonly out: ByteWriter;
  /** Writes a name's index. */
  name(text: string): void;
  value(type: string, value: RedInput): void;
}

/** An object or struct to write. Handles to the same node share one object, and may form cycles. */
export interface RedNode {
  readonly className: string;
  readonly properties: Record<string, RedProperty>;
  readonly appendix?: (writer: AppendixWriter) => void;
}

/** For example `node('meshMeshAppearance', { name: ['CName', 'red'], tags: ['array:CName', []] })`. */
export const node = (
  className: string,
  properties: RedNode['properties'] = {},
  appendix?: RedNode['appendix'],
): RedNode => ({ className, properties, appendix });

export const isNode = (value: unknown): value is RedNode =>
  typeof value === 'object' && value !== null && 'className' in value;

/** Sets a property. A new one goes ahead of `before`, as files list them in their class's order. */
export function setProperty(
  { properties }: RedNode,
  name: string,
  property: RedProperty,
  before: string,
): void {
  const names = Object.keys(properties);
  const later =
    name in properties || !(before in properties) ? [] : names.slice(names.indexOf(before));
  properties[name] = property;
  for (const other of later) {
    const value = properties[other];
    delete properties[other];
    properties[other] = value;
  }
}

const numbersNode = (
  className: string,
  type: string,
  names: readonly string[],
  values: ArrayLike<number>,
): RedNode =>
  node(
    className,
    Object.fromEntries(names.map((name, index) => [name, [type, values[index] ?? 0]])),
  );

export const vector3Node = (xyz: ArrayLike<number>): RedNode =>
  numbersNode('Vector3', 'Float', AXES.slice(0, 3), xyz);

export const vector4Node = (xyzw: ArrayLike<number>): RedNode =>
  numbersNode('Vector4', 'Float', AXES, xyzw);

export const quaternionNode = (xyzw: ArrayLike<number>): RedNode =>
  numbersNode('Quaternion', 'Float', ['i', 'j', 'k', 'r'], xyzw);

export const colorNode = (rgba: ArrayLike<number>): RedNode =>
  numbersNode('Color', 'Uint8', CHANNELS, rgba);

/** From 16 column-major floats. */
export const matrixNode = (matrix: Float32Array): RedNode =>
  node(
    'Matrix',
    Object.fromEntries(AXES.map((axis, index) => [axis, vector4Node(matrix.subarray(index * 4))])),
  );
