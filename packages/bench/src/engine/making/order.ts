import type { Note } from '@v/resolver';
import type {
  AddOnLayout,
  IconReport,
  MeshReport,
  RefitReport,
  SupportReport,
  TakePicture,
  WeightsReport,
} from '@v/workshop';

export type Job = 'refit' | 'support' | 'weights' | 'icons';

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

/** What became of one mesh, with the figures that its job gives. */
export type MeshOutcome = MeshReport & Partial<RefitReport & SupportReport & WeightsReport>;

export interface MadeIcon extends Pick<IconReport, 'record' | 'gender'> {
  readonly png: Uint8Array;
}

/** The page's answer to a `shot`. */
export type Photo = Awaited<ReturnType<TakePicture>> | { readonly failure: string };

export interface Made {
  readonly order: Order;
  /** The download's name. Absent when there was nothing to make. */
  readonly file?: string;
  /** The paths inside it. */
  readonly paths: readonly string[];
  readonly meshes: readonly MeshOutcome[];
  readonly icons: readonly MadeIcon[];
  readonly notes: readonly Note[];
}

/** V can wear it, so it can stand beside its original. */
export const isWearable = (made: Made | undefined): boolean =>
  !!made?.meshes.some(({ status }) => status === 'written');

export interface Download {
  readonly name: string;
  readonly bytes: Uint8Array;
}
