import type { Note } from '@v/resolver';
import type { AddOnLayout, MeshReport, RefitReport } from '@v/workshop';

export type Job = 'refit';

/** A workshop job, with sources named by their ids. */
export interface Order {
  readonly job: Job;
  /** A mod or a loose file. */
  readonly input: string;
  /** The body that the input was made for: a source, `female` or `male`. The game's own when absent. */
  readonly on?: string;
  /** For a refit, the new body: a source, `female`, `male` or the tag of an installed body. */
  readonly to?: string;
  /** What `{body}` stands for on that body, where it declares nothing. */
  readonly tag?: string;
  /** Also makes what the input has already. */
  readonly replace?: boolean;
  readonly layout?: AddOnLayout;
}

export interface Made {
  readonly order: Order;
  /** The download's name. Absent when there was nothing to make. */
  readonly file?: string;
  /** The paths inside it. */
  readonly paths: readonly string[];
  readonly meshes: readonly (MeshReport & Partial<RefitReport>)[];
  readonly notes: readonly Note[];
}

export interface Download {
  readonly name: string;
  readonly bytes: Uint8Array;
}
