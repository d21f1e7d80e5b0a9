/** Where a file lies in a pack of the static bench's `sample/` folder, once that is gunzipped. */
export interface PackedFile {
  readonly pack: string;
  readonly offset: number;
  readonly size: number;
}

/** `sample/index.json`. */
export interface SampleIndex {
  /** The pack that holds all that the first V needs. */
  readonly firstPack: string;
  /** The two halves of `sampleInstall()`, by path. */
  readonly files: Record<'game' | 'resources', (readonly [path: string, PackedFile])[]>;
}
