import { requireOneOf } from '../plan-error.js';
import type { Reason } from '../reason.js';
import type { Creator, CreatorSection } from './creator.js';

/** Who looks at V: the third- or first-person camera, photo mode, or the creator's puppet. */
export type View = 'third-person' | 'first-person' | 'photo-mode' | 'creator';

export interface HiddenByTag {
  readonly section: CreatorSection;
  readonly groups?: readonly string[];
  /** Options with one of these links, in whichever group. */
  readonly links?: readonly string[];
  /** The default arms stand in for any cyberware. */
  readonly armCyberware?: boolean;
}

/** The group names that the game's consumers read. */
export interface GroupNames {
  /** Per view, what it reads whatever V wears. */
  readonly views: Readonly<Record<View, Readonly<Record<CreatorSection, readonly string[]>>>>;
  readonly hair: readonly string[];
  readonly genitals: string;
  readonly flatFeet: string;
  readonly liftedFeet: string;
  readonly defaultArms: string;
  /** By an item's tag, what it hides of the creator's parts. */
  readonly hiddenByTag: Readonly<Record<string, HiddenByTag>>;
}

export const GROUP_NAMES: GroupNames = {
  views: {
    'third-person': {
      head: ['TPP', 'face', 'hairs', 'beards'],
      body: ['TPP_Body', 'genitals', 'breast'],
      arms: ['nails'],
    },
    'photo-mode': {
      head: ['TPP_photomode', 'face', 'hairs', 'beards'],
      body: ['TPP_Body', 'genitals', 'breast'],
      arms: ['nails'],
    },
    'first-person': {
      head: ['FPP', 'FPP_hairs'],
      body: ['FPP_Body', 'genitals', 'breast'],
      arms: ['nails'],
    },
    creator: {
      head: ['character_customization'],
      body: ['character_creation'],
      arms: ['character_customization'],
    },
  },
  hair: ['hairs', 'FPP_hairs'],
  genitals: 'genitals',
  flatFeet: 'flat_feet',
  liftedFeet: 'lifted_feet',
  defaultArms: 'holstered_default',
  hiddenByTag: {
    hide_Beard: { section: 'head', groups: ['beards'] },
    hide_FacialCustomization: { section: 'head', groups: ['face'] },
    // The `nails` group holds only their length. Their meshes are in the holster groups.
    hide_Nails: { section: 'arms', groups: ['nails'], links: ['nails_color'] },
    hide_ArmCyberware: { section: 'arms', armCyberware: true },
  },
};

export interface GroupDecision {
  readonly section: CreatorSection;
  readonly name: string;
  /** When false, its options are hidden even if a drawn group lists them too. */
  readonly drawn: boolean;
  readonly reason: Reason;
}

/** One of `GroupNames.hiddenByTag` that a visible item has the tag for. */
export interface HiddenParts extends HiddenByTag {
  readonly reason: Reason;
}

export interface GroupState {
  /** `third-person` when absent. */
  readonly view?: View;
  /** False plans the head alone. */
  readonly body?: boolean;
  /** From `feetState`. */
  readonly feet?: { readonly group?: string; readonly reason: Reason };
  /** From `armState`. */
  readonly arms?: { readonly state: string; readonly reason: Reason };
  readonly hairHidden?: Reason;
  readonly genitalsHidden?: Reason;
  /** From `dress`. */
  readonly hiddenParts?: readonly HiddenParts[];
}

/** The group that a name means for a view, if the creator has it: itself, or its half for the camera. */
export function findGroup(
  creator: Creator,
  section: CreatorSection,
  name: string,
  view?: View,
): string | undefined {
  const camera = view === 'first-person' ? 'fpp' : 'tpp';
  const split = creator.perspectives?.find((entry) => entry.name === name);
  return (split ? [split[camera]] : [name, `${name}_${camera}`]).find((meant) =>
    creator.groups.some((group) => group.name === meant && group.section === section),
  );
}

/** Which of the creator's groups are drawn. A save lists all of them at once. */
export function selectGroups(
  creator: Creator,
  state: GroupState = {},
  names: GroupNames = GROUP_NAMES,
): GroupDecision[] {
  const { view = 'third-person', feet, arms, hairHidden, genitalsHidden, hiddenParts = [] } = state;
  requireOneOf('bad-view', view, Object.keys(names.views));
  const decisions: GroupDecision[] = [];
  const decide = (
    section: CreatorSection,
    wanted: string,
    drawn: boolean,
    reason: Reason,
  ): void => {
    const name = findGroup(creator, section, wanted, view);
    if (!name || decisions.some((made) => made.name === name && made.section === section)) return;
    decisions.push({ section, name, drawn, reason });
  };
  const byView: Reason = { code: 'view', view, message: `the ${view} view reads it` };
  const read = names.views[view];

  for (const { section, groups = [], reason } of hiddenParts) {
    for (const name of groups) decide(section, name, false, reason);
  }
  if (hairHidden) for (const name of names.hair) decide('head', name, false, hairHidden);
  for (const name of read.head) decide('head', name, true, byView);
  if (state.body === false) return decisions;

  if (genitalsHidden) decide('body', names.genitals, false, genitalsHidden);
  for (const name of read.body) decide('body', name, true, byView);
  // The puppet's own groups hold its feet and arms.
  if (view !== 'creator') {
    if (feet?.group) decide('body', feet.group, true, feet.reason);
    decide('arms', arms?.state ?? names.defaultArms, true, arms?.reason ?? byView);
  }
  for (const name of read.arms) decide('arms', name, true, byView);
  return decisions;
}
