export type TextureFormat =
  | 'bc1'
  | 'bc3'
  | 'bc4'
  | 'bc5'
  | 'bc6h'
  | 'bc7'
  | 'r8'
  | 'rg8'
  | 'rgba8'
  | 'rgba16'
  | 'rgba16f'
  | 'rgba32f'
  | 'r32f';

/** An `.xbm`, still block-compressed. Stored UVs address its rows unflipped. */
export interface Texture {
  readonly format: TextureFormat;
  readonly width: number;
  readonly height: number;
  /** The colour channels are sRGB. */
  readonly isGamma: boolean;
  /** Largest first. */
  readonly mips: readonly Uint8Array[];
}
