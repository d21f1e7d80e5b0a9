import { feetState } from '@v/body-plan';
import { depotHash } from '@v/formats';
import { parseDynamicName } from '../archive-xl/dynamic-name.js';
import { snakeCase } from '../archive-xl/substitution.js';
import { cancelPoint } from '../cancel-point.js';
import type { Game, LoadOptions } from '../game-types.js';
import type { ItemState, ResolvedItem } from '../items/resolved-item.js';
import { memo } from '../memo.js';
import { RequestError } from '../request.js';
import type { TweakRecord } from '../tweaks/tweaks.js';
import { chainTexts } from './chain-texts.js';
import { unique } from './collections.js';
import { ANY_COLORS, axesIn, BASE_BODY_TAG, GENDERS, statesOver } from './item-states.js';
import type { ModFiles } from './mod-files.js';
import { bodyFinder, namesBody } from './refit-paths.js';
import { wearableRecords } from './wearable.js';

/** A clothing record of a mod. */
export interface ModItem {
  readonly name: string;
  readonly record: TweakRecord;
  readonly entityName: string;
  readonly appearanceName: string;
  /** The item in each state that can change it. */
  readonly looks: readonly ItemLook[];
}

/** An item in one state. */
export interface ItemLook extends ResolvedItem {
  readonly item: ModItem;
  /** `body` is in snake case. An axis that makes no difference to the item is absent. */
  readonly state: ItemState;
}

export interface ModItemOptions extends LoadOptions {
  /** The records to follow. Those that the mod declares or edits, when absent. */
  readonly records?: readonly TweakRecord[];
}

/** An item whose looks are still being added. */
interface Draft {
  readonly item: ModItem & { readonly looks: ItemLook[] };
  readonly texts: readonly string[];
  /** Its states on the base body. */
  readonly states: readonly ItemState[];
}

/** Nothing for a record that is not clothing. `chains` remembers the texts of each root appearance. */
async function draftItem(
  game: Game,
  record: TweakRecord,
  chains: Map<string, Promise<string[]>>,
): Promise<Draft | undefined> {
  const name = record.name ?? '';
  const first = await game.resolveItem(name, { gender: 'female' }).catch((error: unknown) => {
    if (!(error instanceof RequestError)) throw error;
  });
  if (!first) return undefined;
  const entityName = record.get('entityName', 'name') ?? '';
  const appearanceName = record.get('appearanceName', 'name') ?? '';
  const base = parseDynamicName(appearanceName)?.base ?? appearanceName;
  const texts = await memo(chains, `${entityName} ${base}`, () =>
    chainTexts(game.resources, first.rootEntity, base),
  );
  // Footwear sets the state of the feet itself.
  const ownFeet = first.area === 'Feet' ? feetState('female', first.tags ?? []).state : undefined;
  const axes = axesIn(texts);
  const states = GENDERS.flatMap((gender) => statesOver(axes, { gender, body: BASE_BODY_TAG }));
  return {
    item: { name, record, entityName, appearanceName, looks: [] },
    texts,
    states: states.filter(({ feet }) => !feet || !ownFeet || feet === ownFeet),
  };
}

/** The paths that may be a refit: not those drawn on the base body, nor a patch's materials. */
function refitCandidates(files: ModFiles, drafts: readonly Draft[]): string[] {
  const drawn = drafts.flatMap(({ item }) => item.looks.flatMap(({ components }) => components));
  const taken = new Set([
    ...unique(drawn.map(({ geometry }) => geometry)).map(depotHash),
    ...files.xlFiles.flatMap(({ xl }) => xl.patches.map(({ source }) => depotHash(source.text))),
  ]);
  return unique([...files.paths('mesh', 'morphtarget'), ...files.xlPaths]).filter(
    (path) => path.includes(BASE_BODY_TAG) || !taken.has(depotHash(path)),
  );
}

/** The bodies that an item's names test for, and every declared one if it has a `{body}` path. */
const namedBodies = ({ texts }: Draft, declared: readonly string[]): string[] => [
  ...texts.flatMap((text) => text.match(/(?<=&body=)\w+/g) ?? []),
  ...(texts.some(namesBody) ? declared.map(snakeCase) : []),
  ...declared.filter((body) => texts.some((text) => text.includes(`&${body}`))),
];

/**
 * Resolves a mod's items for both genders, and in every other state that their names and templates
 * mention. The bodies are those that an `.xl` file declares, and those that `files` has a refit for.
 */
export async function listModItems(
  game: Game,
  files: ModFiles,
  {
    records = game.install.tweaks.tweakedRecords(files.mod.name),
    signal,
    onProgress,
  }: ModItemOptions = {},
): Promise<ModItem[]> {
  const wearable = wearableRecords(records);
  const mayCancel = cancelPoint(signal);
  let done = 0;
  const addLooks = async ({ item }: Draft, states: readonly ItemState[]): Promise<void> => {
    for (const state of states) {
      const resolved = await game.resolveItem(item.name, { ...state, colors: ANY_COLORS });
      item.looks.push({ ...resolved, item, state });
      for (const { isPath, value } of resolved.trace) if (isPath) files.learn(value);
    }
    onProgress?.({ done: ++done, total: 2 * wearable.length });
    await mayCancel();
  };

  const chains = new Map<string, Promise<string[]>>();
  const drafts: Draft[] = [];
  for (const record of wearable) {
    const draft = await draftItem(game, record, chains);
    if (!draft) continue;
    drafts.push(draft);
    await addLooks(draft, draft.states);
  }

  const declared = game.install.xlFiles.flatMap(({ xl }) => xl.bodyTypes.map(({ text }) => text));
  const bodiesOf = bodyFinder(refitCandidates(files, drafts));
  for (const draft of drafts) {
    const templates = draft.texts.filter(namesBody);
    const named = namedBodies(draft, declared);
    const others = GENDERS.flatMap((gender) => {
      const states = draft.states.filter((state) => state.gender === gender);
      const refitted = states.flatMap((state) =>
        templates.flatMap((template) => bodiesOf(template, draft.item.appearanceName, state)),
      );
      return unique([...refitted, ...named])
        .filter((body) => body !== BASE_BODY_TAG)
        .flatMap((body) => states.map((state) => ({ ...state, body })));
    });
    await addLooks(draft, others);
  }
  return drafts.map(({ item }) => item);
}
