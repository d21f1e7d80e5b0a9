import type { CreatorGroup } from '@v/body-plan';
import { depotHash, type SavedCreator } from '@v/formats';
import { CREATOR_PARTS } from '@v/formats/internal';
import { memo } from '../memo.js';
import type { PlanRequest } from '../request.js';
import type { Resources } from '../resources/resources.js';
import { Tracer } from '../tracer.js';
import { applyChoices } from './choose.js';
import type { Described, Descriptor } from './descriptor.js';
import type { MergedCreator } from './merged-creator.js';
import type { MergedOption } from './merged-option.js';
import { findSaved, optionKey, recoverSelection, savedDescriptors } from './saved-choices.js';
import { identify, Selection } from './selection.js';

/** A V's choices, with their results. */
export interface Chosen extends Described {
  readonly selection: Selection;
}

/** The creator's groups, with any members and groups that only the save has. */
function withSavedGroups(groups: readonly CreatorGroup[], saved: SavedCreator): CreatorGroup[] {
  const merged = new Map(groups.map((group) => [optionKey(group), group]));
  for (const section of CREATOR_PARTS) {
    for (const { name, appearances, morphs } of saved[section]) {
      const key = optionKey({ section, name });
      const members = [
        ...appearances.map(({ option }) => option),
        ...morphs.map(({ region }) => region),
      ];
      const options = [...new Set([...(merged.get(key)?.options ?? []), ...members])];
      merged.set(key, { name, section, options });
    }
  }
  return [...merged.values()];
}

/** A saved result as today's creator means it: mods move `.app` files and add their own. */
function relocate(
  saved: Descriptor,
  option: MergedOption,
  selection: Selection,
  resources: Resources,
  tracer: Tracer,
): Descriptor | undefined {
  // The creator's rule stands where it has one: a save must not be able to lift censorship.
  const known = { ...saved, ...identify(option), censor: identify(option).censor ?? saved.censor };
  if (!saved.appearance) return known;
  const { definition } = saved.appearance;
  const savedApp = selection.creator.remap(saved.appearance.app);
  const choice = option.choices.find(({ name }) => name === definition);
  const app = choice?.app ?? option.app;
  const isOptions = [option.app, app].some((one) => depotHash(one) === depotHash(savedApp));
  const isInstalled = resources.exists(app);
  if (!isOptions && (resources.exists(savedApp) || !isInstalled)) {
    return { ...known, appearance: { app: savedApp, definition } };
  }
  if (choice || !isInstalled) return { ...known, appearance: { app, definition } };
  if (findSaved(option, definition) >= 0) return selection.describe(option);
  const message = `The save's ${definition} for ${option.name} is not installed, so the option takes its default.`;
  tracer.note({ code: 'saved-choice-missing', option: option.name, missing: definition }, message);
  return selection.describe(option);
}

function describeSaved(
  saved: ReadonlyMap<string, Descriptor>,
  before: Selection,
  after: Selection,
  resources: Resources,
  tracer: Tracer,
): Descriptor[] {
  const { creator } = after;
  const [was, is] = [before.active(), after.active()];
  const known = creator.options.flatMap((option) => {
    const result = saved.get(optionKey(option));
    const isChanged =
      was.has(option) !== is.has(option) ||
      (is.has(option) && before.position(option) !== after.position(option));
    if (result && !isChanged) return relocate(result, option, after, resources, tracer) ?? [];
    return (is.has(option) && after.describe(option)) || [];
  });
  const unknown = [...saved.values()].filter(({ name, section }) => !creator.find(name, section));
  for (const { name } of unknown) {
    const message = `The save has the option ${name}, which no installed creator resource defines.`;
    new Tracer(name, tracer.notes).note({ code: 'saved-option-unknown', missing: name }, message);
  }
  return [...known, ...unknown.map((descriptor) => ({ ...descriptor, unknown: true }))];
}

interface Recovered {
  readonly saved: ReadonlyMap<string, Descriptor>;
  readonly before: Selection;
}

const recovered = new WeakMap<MergedCreator, WeakMap<SavedCreator, Recovered>>();

function recover(creator: MergedCreator, save: SavedCreator): Recovered {
  const bySave = memo(recovered, creator, () => new WeakMap<SavedCreator, Recovered>());
  return memo(bySave, save, () => {
    const saved = savedDescriptors(save);
    return { saved, before: recoverSelection(creator, saved) };
  });
}

/** From the defaults or a save, through the request's own choices, to descriptors. */
export function describe(
  creator: MergedCreator,
  save: SavedCreator | undefined,
  choices: NonNullable<PlanRequest['choices']>,
  resources: Resources,
): Chosen {
  const tracer = new Tracer();
  const { saved, before } = save
    ? recover(creator, save)
    : { saved: undefined, before: new Selection(creator) };
  const selection = new Selection(creator, before);
  applyChoices(selection, choices, tracer);
  const active = [...selection.active().keys()];
  const results = saved
    ? describeSaved(saved, before, selection, resources, tracer)
    : active.flatMap((option) => selection.describe(option) ?? []);
  // A mod can append a second option of one name; the first is the one that groups mean.
  const firsts = new Map(results.map((result) => [optionKey(result), result] as const).reverse());
  const tags = active.flatMap((option) => selection.choice(option)?.tags ?? []);
  return {
    selection,
    options: results.filter((result) => firsts.get(optionKey(result)) === result),
    groups: save ? withSavedGroups(creator.groups, save) : creator.groups,
    perspectives: creator.perspectives,
    tags: [...new Set([...tags, ...(save?.tags ?? [])])],
    notes: [...creator.tracer.notes, ...tracer.notes],
  };
}
