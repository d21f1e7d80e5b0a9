import type { FeetState, Gender, WornItem } from '@v/body-plan';
import type { AppearanceDefinition } from '@v/formats';
import type { PartRig, ResolvedComponent } from '../appearance/resolved-component.js';
import type { Note } from '../notes.js';
import type { TraceStep } from '../tracer.js';

/** What an item's look can depend on. */
export interface ItemState {
  readonly gender: Gender;
  /** `tpp` when absent. */
  readonly camera?: 'tpp' | 'fpp';
  /** A body type's name or its snake case; `BaseBody` when absent. */
  readonly body?: string;
  /** `Flat` when absent. A masculine V has none. */
  readonly feet?: FeetState['state'];
  /** `Full` when absent. */
  readonly sleeves?: 'Full' | 'Part';
  /** The drawn cyberware weapon; `BaseArms` when absent, as for any holstered V. */
  readonly arms?: 'BaseArms' | 'MantisBlades' | 'Monowire' | 'ProjectileLauncher';
  /** `Short`, `Long`, `Dreads`, `Buzz` or `Bald`. */
  readonly hairType?: string;
  /** By attribute: `skin_color`, `eyes_color`, `nails_color` and `hair_color`. */
  readonly colors?: Readonly<Record<string, string>>;
}

/** One item in one state. The links that resolved are present, and `notes` tells of the rest. */
export interface ResolvedItem extends WornItem {
  /** The factory that lists its `entityName`. */
  readonly factory?: string;
  readonly rootEntity?: string;
  readonly rootAppearance?: string;
  /** The `.app`. */
  readonly app?: string;
  readonly definition?: AppearanceDefinition;
  /** The text after `!`, for a dynamic item. */
  readonly variant?: string;
  readonly components: readonly ResolvedComponent[];
  readonly rigs: readonly PartRig[];
  /** The `Body:` markers among its components, the last first. */
  readonly bodyTags: readonly string[];
  readonly notes: readonly Note[];
  readonly trace: readonly TraceStep[];
}
