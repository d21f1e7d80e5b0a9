import type { RedObject } from './red-object.js';

/** A `DataBuffer`, read and decompressed only when asked. */
export class RedBuffer {
  #bytes?: Uint8Array;

  constructor(
    /** The decompressed length that the file states. */
    readonly size: number,
    private readonly load: () => Uint8Array,
  ) {}

  static of(bytes: Uint8Array): RedBuffer {
    return new RedBuffer(bytes.length, () => bytes);
  }

  /** May be a view of the file: copy before changing or transferring it. */
  bytes(): Uint8Array {
    return (this.#bytes ??= this.load());
  }
}

/**
 * A stored value. Names, enum members and depot paths are strings; a bitfield is its members'
 * names; 64-bit integers are bigints; a null handle is `null`; a curve is a list of
 * `[time, ...components]`; a value of a type that cannot be decoded is its bytes.
 */
export type RedValue =
  | number
  | bigint
  | boolean
  | string
  | null
  | RedObject
  | RedBuffer
  | Uint8Array
  | readonly RedValue[];

/** Where a property's value lies, and the value once it has been asked for. */
export interface RedField {
  readonly name: string;
  readonly type: string;
  readonly start: number;
  end: number;
  value: RedValue | undefined;
}
