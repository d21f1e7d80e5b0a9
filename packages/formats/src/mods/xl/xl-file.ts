import type { LineProblem } from '../problem.js';

/** A path or name as an `.xl` file spells it, with its one-based line. */
export interface XlText {
  readonly text: string;
  readonly line: number;
}

/** One entry of `resource.scope`, `resource.copy` or `resource.link`. */
export interface XlMapping {
  /** The scope's alias; or the real path that is copied or linked. */
  readonly source: XlText;
  /** The scope's members; or the new paths. */
  readonly targets: readonly XlText[];
}

export interface XlPatch {
  readonly source: XlText;
  readonly targets: readonly XlText[];
  /** Empty for all properties. */
  readonly props: readonly string[];
  readonly order: number;
}

export interface XlFix {
  readonly target: XlText;
  readonly names: ReadonlyMap<string, string>;
  readonly paths: ReadonlyMap<string, string>;
  readonly context: ReadonlyMap<string, string>;
}

/** What a visual tag does to the components with one name or prefix. */
export interface XlChunkRule {
  readonly component: string;
  readonly operator: 'hide' | 'show';
  /** One bit for each chunk to hide, or to show. */
  readonly chunks: bigint;
  readonly line: number;
}

export interface XlTagOverride {
  readonly tag: XlText;
  readonly rules: readonly XlChunkRule[];
}

export interface XlLocalization {
  /** Such as `en-us`. */
  readonly language: string;
  readonly paths: readonly XlText[];
}

export interface XlAnimation {
  /** Entity paths or scopes. */
  readonly entities: readonly XlText[];
  /** Path of an `.anims` resource. */
  readonly set: XlText;
  readonly component: string;
  readonly priority: number;
}

/** An ArchiveXL file. Every list is in file order, and no scope is expanded yet. */
export interface XlFile {
  readonly factories: readonly XlText[];
  readonly customizations: { readonly female: readonly XlText[]; readonly male: readonly XlText[] };
  readonly bodyTypes: readonly XlText[];
  readonly tagOverrides: readonly XlTagOverride[];
  readonly scopes: readonly XlMapping[];
  readonly copies: readonly XlMapping[];
  /** Always real path to aliases, whichever way round the file wrote it. */
  readonly links: readonly XlMapping[];
  readonly fixes: readonly XlFix[];
  readonly patches: readonly XlPatch[];
  readonly onscreens: readonly XlLocalization[];
  readonly animations: readonly XlAnimation[];
  readonly problems: readonly LineProblem[];
}
