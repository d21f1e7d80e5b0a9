/** The groups of rules that every real file keeps. */
export type Invariant =
  | 'readable'
  | 'checksum'
  | 'layout'
  | 'buffer'
  | 'bounds'
  | 'mesh-header'
  | 'vertex-streams'
  | 'joints'
  | 'weights'
  | 'garment'
  | 'archive-index'
  | 'archive-entry'
  | 'texture'
  | 'atlas';

/** A way in which a file differs from every real one. */
export interface Violation {
  readonly invariant: Invariant;
  readonly message: string;
}

/** Records a violation unless `holds`. */
export type Expect = (holds: boolean, invariant: Invariant, otherwise: string) => void;
