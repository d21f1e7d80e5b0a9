/** Decodes one Kraken stream to exactly `size` bytes. `@v/formats/kraken` exports one. */
export type Decompress = (stream: Uint8Array, size: number) => Uint8Array;

/** The second argument of every reader. */
export interface ReadOptions {
  /** The name that errors give. */
  readonly file?: string;
  /** Needed only once a compressed buffer is read. */
  readonly decompress?: Decompress;
}
