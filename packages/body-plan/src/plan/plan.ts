import type { Clothing } from '../clothing/dress.js';
import type { Json } from '../component.js';
import type { ArmCyberware } from '../creator/arms.js';
import type { Creator, CreatorSection } from '../creator/creator.js';
import type { FeetState } from '../creator/feet.js';
import type { GroupDecision, View } from '../creator/groups.js';
import type { Gender } from '../gender.js';
import type { Layer } from '../layering/layers.js';
import type { ChunkMask } from '../masks/chunk-mask.js';
import type { MorphInfluence, MorphRule } from '../morphs/morph-rules.js';
import type { Note } from '../note.js';
import type { Reason } from '../reason.js';

export interface PlanInput extends Clothing {
  /** Without one, only the clothes are planned. */
  readonly creator?: Creator;
  /** False plans the head alone, undressed. */
  readonly body?: boolean;
  /** Draws what the game draws where nudity is allowed. Off when absent. */
  readonly uncensored?: boolean;
  readonly arms?: ArmCyberware;
  readonly morphRules?: readonly MorphRule[];
  /** Notes of the caller's own, which the plan lists first. */
  readonly notes?: readonly Note[];
}

/** One mesh component to draw. */
export interface Part extends Layer {
  /** Unique in the plan, and the same in the next one: `<owner>/<component>`. */
  readonly id: string;
  /** The creator option's name, or the item's id. */
  readonly owner: string;
  /** The creator's section, or `item` for clothing. */
  readonly section: CreatorSection | 'item';
  /** An item's equipment area. */
  readonly area?: string;
  readonly component: string;
  /** The depot path of a `.mesh` or `.morphtarget`. */
  readonly geometry: string;
  readonly meshAppearance: string;
  readonly chunkMask: ChunkMask;
  /** The tags that the score was worked out from. */
  readonly visualTags: readonly string[];
  readonly censor?: 'cover' | 'covered' | 'twin';
  /** Weights that morph rules set. The creator's morphs are `Plan.morphs`. */
  readonly ruleMorphs: readonly { readonly morph: string; readonly value: number }[];
  readonly reasons: readonly Reason[];
  /** The component's `data`. */
  readonly data?: Json;
}

/** An option, an item or one of their components that is not drawn. */
export interface Omission {
  readonly owner: string;
  readonly component?: string;
  readonly reason: Reason;
}

export interface PlannedItem {
  readonly id: string;
  readonly area: string;
  readonly visible: boolean;
  readonly reason: Reason;
}

/** What V looks like, and why. It holds only JSON values. */
export interface Plan {
  readonly gender: Gender;
  readonly view: View;
  readonly body: boolean;
  readonly uncensored: boolean;
  readonly feet: FeetState['state'];
  readonly sleeves: 'Full' | 'Part';
  /** The holster state. */
  readonly arms: string;
  readonly groups: readonly GroupDecision[];
  readonly items: readonly PlannedItem[];
  /** What draws if every file loads, in load order: skin first, covers last. */
  readonly parts: readonly Part[];
  /** Censored twins. Load them too: `partsToDraw` calls on them when a cover is lost. */
  readonly standby: readonly Part[];
  readonly omitted: readonly Omission[];
  /** The creator's shape keys, `<target>_<region>`, at weight 1 on every mesh that has them. */
  readonly morphs: readonly string[];
  readonly morphInfluences: readonly MorphInfluence[];
  readonly notes: readonly Note[];
}
