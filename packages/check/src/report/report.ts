import type { Gender } from '@v/body-plan';

/**
 * `error`: a crash, or an item that is missing or misshapen. `warning`: a label, an icon, a fault
 * that nothing worn reaches, or a heuristic. `info`: designed behaviour that is worth knowing.
 */
export type Severity = 'error' | 'warning' | 'info';

/** One fault, with every state that it shows in. */
export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  /** The file to edit: a depot path, or the location of an `.xl` or tweak file. */
  readonly file: string;
  readonly line?: number;
  /** The property that holds the fault. */
  readonly field?: string;
  readonly message: string;
  readonly fix: string;
  /** `file`, and then each other file with the same fault. */
  readonly files: readonly string[];
  /** The names or paths at fault. */
  readonly names: readonly string[];
  /** What the first of them may have meant, nearest first. */
  readonly near: readonly string[];
  /** The records that it affects. Empty for a fault in a file as such. */
  readonly items: readonly string[];
  /** Such as `male, camera=fpp`. What makes no difference is left out, down to `every state`. */
  readonly states: readonly string[];
}

/** Something that the files at hand cannot decide. */
export interface Unchecked {
  readonly kind: 'resource' | 'record' | 'entity' | 'label' | 'option' | 'clipping';
  /** A depot path, a record, an `entityName`, a key or a download's option; for `clipping`, the reason. */
  readonly name: string;
}

/** One pair of layers on one body in one pose. */
export interface ClippingCell {
  /** The records worn. */
  readonly items: readonly string[];
  readonly gender: Gender;
  readonly body: string;
  /** A clip's name, or `bind pose`. */
  readonly pose: string;
  /** The component that shows through. */
  readonly inner: string;
  readonly outer: string;
  /** The visible area. */
  readonly areaCm2: number;
  /** Its greatest depth. */
  readonly depthMm: number;
  /** The joint around which most of the inner layer shows. */
  readonly joint?: string;
}

/** Plain data that survives JSON and `postMessage`. */
export interface CheckReport {
  readonly mod: string;
  /** The game's location; absent when the mod was checked without one. */
  readonly game?: string;
  /** An add-on's items are those of other mods that draw its meshes. */
  readonly counts: { readonly items: number; readonly states: number; readonly files: number };
  /** Errors, then warnings, then information. */
  readonly findings: readonly Finding[];
  readonly unchecked: readonly Unchecked[];
  /** Present when clipping was asked for. */
  readonly clipping?: readonly ClippingCell[];
}
