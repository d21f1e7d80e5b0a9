import { feetState } from '@v/body-plan';
import { depotHash, normalizeDepotPath } from '@v/formats';
import {
  type Game,
  type ItemState,
  memo,
  parseDynamicName,
  RequestError,
  type ResolvedItem,
  snakeCase,
  stateAttributes,
  substitute,
  type TweakRecord,
} from '@v/resolver';
import { groupBy, unique } from '../collect.js';
import { GENERIC_BASES } from '../game-facts.js';
import { attempt, type ModFiles, xlPaths } from './mod-files.js';
import { axesIn, BASE_BODY, COLOR_ATTRIBUTES, GENDERS, statesOver } from './states.js';
import type { Item, Look } from './survey.js';
import type { Walk } from './walk.js';

/** Stands for `{body}` while a template is matched against files. */
const BODY_MARK = '\0';
/** What authors call a spare copy or a helper, and no body is called. */
const LEFTOVER =
  /base_body.|(^|_)(old|backup|bak|copy|test|orig|original|wip|te?mp|shadow|proxy|patch|materials?)\d*(_|$)/;
/** One value stands for each of the creator's colours. */
export const ANY_COLOR = 'any_color';
const COLORS = Object.fromEntries(COLOR_ATTRIBUTES.map((name) => [name, ANY_COLOR]));

/** The names and templates in an item's chain, which are all that can tell its states apart. */
async function chainTexts(
  { resources }: Game,
  first: ResolvedItem,
  name: string,
): Promise<string[]> {
  const root = first.rootEntity ? await attempt(resources.entity(first.rootEntity)) : undefined;
  const appearances = root?.appearances.filter((one) => one.name.split('&')[0] === name) ?? [];
  const texts = [
    ...appearances.map((one) => one.name),
    ...(root?.visualTags.map((tag) => tag.replace('EmptyAppearance:', '&')) ?? []),
  ];
  for (const { name: own, appearanceName, appearanceResource } of appearances) {
    const app = await attempt(resources.appearances(appearanceResource));
    for (const definition of app?.definitions ?? []) {
      if (definition.name.split(/[!&]/)[0] !== (appearanceName || own)) continue;
      const overrides = definition.partsOverrides.flatMap((part) => part.componentsOverrides);
      texts.push(definition.name, ...overrides.map((one) => one.meshAppearance));
      for (const part of definition.partsValues) {
        for (const { name, drawable } of (await attempt(resources.entity(part)))?.components ??
          []) {
          if (drawable) texts.push(name, drawable.geometry, drawable.meshAppearance);
        }
      }
    }
  }
  return unique(texts);
}

/** The bodies that have a file for a `{body}` template, by the paths that the mod names. */
function bodiesFor(filled: string, paths: readonly string[]): string[] {
  const [before, ...rest] = normalizeDepotPath(filled).split(BODY_MARK);
  const bodies = paths.flatMap((path) => {
    const body = path.startsWith(before) && /^[\w-]+/.exec(path.slice(before.length))?.[0];
    const ends = body ? Array.from(body, (_, end) => body.slice(0, end + 1)) : [];
    return ends.filter((one) => [before, ...rest].join(one) === path);
  });
  // `coat_hood_base_body.mesh` is the first of another family, and no body of `coat_{body}.mesh`.
  const families = bodies.flatMap((body) =>
    body.endsWith(`_${BASE_BODY}`) ? body.slice(0, -BASE_BODY.length) : [],
  );
  return bodies.filter(
    (body) => !LEFTOVER.test(body) && !families.some((family) => body.startsWith(family)),
  );
}

/** Whether a record is one that a player can put on, as far as the mod says. */
function isWearable(record: TweakRecord, clones: readonly TweakRecord[] = []): boolean {
  const appearance = record.get('appearanceName', 'name') ?? '';
  // A base that leaves the label or the end of the appearance to its clones is only their template.
  const isCompleted = (clone: TweakRecord): boolean => {
    const own = clone.get('appearanceName', 'name') ?? '';
    return own !== appearance && own.startsWith(appearance) && !/!./.test(appearance);
  };
  if (clones.length > 0 && (!record.get('displayName', 'locKey') || clones.every(isCompleted)))
    return false;
  if (GENERIC_BASES.has(record.base?.name ?? ''))
    return !!(appearance || record.get('entityName', 'name'));
  // With no game, every item passes for clothing. Weapons and props give themselves away thus.
  return !!appearance && appearance !== 'default' && !record.get('appearanceResourceName', 'name');
}

/** Resolves each of the mod's items in every state that can change its look. */
export async function walkItems(walk: Walk, records: readonly TweakRecord[]): Promise<Item[]> {
  const { game, files } = walk;
  const clones = groupBy(records, ({ base }) => base?.id);
  const wearable = records.filter((record) => isWearable(record, clones.get(record.id)));
  const declared = game.install.xlFiles.flatMap(({ xl }) => xl.bodyTypes.map(({ text }) => text));
  const chains = new Map<string, Promise<string[]>>();
  const inferred = new Map<string, string[]>();
  const items: (Item & { looks: Look[]; texts: string[]; states(base: ItemState): ItemState[] })[] =
    [];

  const resolve = async (item: (typeof items)[number], state: ItemState): Promise<void> => {
    const { trace, notes, ...resolved } = await game.resolveItem(item.name, {
      ...state,
      colors: COLORS,
    });
    const look = { ...resolved, item, state };
    item.looks.push(look);
    walk.record(trace, notes, [look]);
  };

  for (const record of wearable) {
    const [entityName, appearanceName] = ['entityName', 'appearanceName'].map(
      (field) => record.get(field, 'name') ?? '',
    );
    const name = record.name ?? '';
    const first = await game.resolveItem(name, { gender: 'female' }).catch((error: unknown) => {
      if (!(error instanceof RequestError)) throw error;
    });
    if (!first) continue;
    const base = parseDynamicName(appearanceName)?.base ?? appearanceName;
    const texts = await memo(chains, `${entityName} ${base}`, () => chainTexts(game, first, base));
    // Footwear sets the state of the feet itself.
    const ownFeet = first.area === 'Feet' ? feetState('female', first.tags ?? []).state : undefined;
    const axes = axesIn(texts);
    const states = (fixed: ItemState): ItemState[] =>
      statesOver(axes, fixed).filter(({ feet }) => !feet || !ownFeet || feet === ownFeet);
    const item = { name, record, entityName, appearanceName, looks: [], texts, states };
    items.push(item);
    for (const gender of GENDERS) {
      for (const state of states({ gender, body: BASE_BODY })) await resolve(item, state);
    }
    await walk.pause('items', items.length, 2 * wearable.length);
  }

  const candidates = refitCandidates(files, items);
  for (const [done, item] of items.entries()) {
    const locals = parseDynamicName(item.appearanceName)?.locals ?? new Map();
    const templates = item.texts.filter((text) => text.includes('{body}'));
    const tested = item.texts.flatMap((text) => text.match(/(?<=&body=)\w+/g) ?? []);
    const bySuffix = declared.filter((body) =>
      item.texts.some((text) => text.includes(`&${body}`)),
    );
    const registered = templates.length > 0 ? declared.map(snakeCase) : [];
    for (const gender of GENDERS) {
      const states = item.states({ gender });
      const matched = states.flatMap((state) =>
        templates.flatMap((template) => {
          const { text } = substitute(
            template,
            new Map([['body', BODY_MARK]]),
            locals,
            stateAttributes(state),
          );
          return memo(inferred, text, () => bodiesFor(text, candidates));
        }),
      );
      for (const body of unique([...matched, ...tested, ...registered, ...bySuffix])) {
        if (body === BASE_BODY) continue;
        for (const state of states) await resolve(item, { ...state, body });
      }
    }
    await walk.pause('items', items.length + done + 1, 2 * items.length);
  }
  return items;
}

/** The paths that may be a refit: not those drawn on the base body, nor a patch's materials. */
function refitCandidates(files: ModFiles, items: readonly Item[]): string[] {
  const drawn = items.flatMap(({ looks }) => looks.flatMap(({ components }) => components));
  const taken = new Set([
    ...unique(drawn.map(({ geometry }) => geometry)).map(depotHash),
    ...files.xlFiles.flatMap(({ xl }) => xl.patches.map(({ source }) => depotHash(source.text))),
  ]);
  return unique([...files.paths('mesh', 'morphtarget'), ...xlPaths(files)]).filter(
    (path) => path.includes(BASE_BODY) || !taken.has(depotHash(path)),
  );
}
