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

/** An `.mi`, or a material inside a mesh. Its paths are as written, so they may be templates. */
export interface MaterialInstance {
  readonly kind: 'instance';
  /** The depot path of another instance or of a template; empty if there is none. */
  readonly baseMaterial: string;
  readonly enableMask: boolean;
  readonly values: Material['values'];
}

/** An `.mt` or `.remt`, which ends a chain of instances. */
export interface MaterialTemplate {
  readonly kind: 'template';
  /** What picks the shader; mods ship copies of templates at other paths. */
  readonly name: string;
  readonly canBeMasked: boolean;
  /** Each parameter's default. */
  readonly values: Material['values'];
}
