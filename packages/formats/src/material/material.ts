export type MaterialValue =
  | { readonly type: 'scalar'; readonly value: number }
  | { readonly type: 'vector'; readonly value: readonly [number, number, number, number] }
  /** RGBA, 0 to 255. */
  | { readonly type: 'color'; readonly value: readonly [number, number, number, number] }
  /** A depot path: a texture, setup, mask, profile or gradient. */
  | { readonly type: 'resource'; readonly value: string }
  | { readonly type: 'name'; readonly value: string };

/** A whole `.mi` chain flattened onto its template: the value nearest the mesh has won. */
export interface Material {
  readonly name: string;
  /** The template's own name, such as `skin`; its file's stem when the file is missing. */
  readonly template: string;
  /** Whether the alpha test is on. */
  readonly masked: boolean;
  readonly values: Readonly<Record<string, MaterialValue>>;
}
