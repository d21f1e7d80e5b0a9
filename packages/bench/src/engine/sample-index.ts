/** A gzipped file in the static bench's `sample/` folder, and its size once unpacked. */
export interface SampleAsset {
  readonly asset: string;
  readonly size: number;
}

/** `sample/index.json`: the two halves of `sampleInstall()`, by path. */
export type SampleIndex = Record<'game' | 'resources', (readonly [path: string, SampleAsset])[]>;
