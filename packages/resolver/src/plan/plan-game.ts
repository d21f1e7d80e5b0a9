import { type ArmCyberware, type Creator, dress, planV, type WornItem } from '@v/body-plan';
import type { Context } from '../context.js';
import type { Descriptor } from '../creator/descriptor.js';
import { openPlayer, type Player, PLAYER_OPTION } from '../creator/player.js';
import type { ResolvedOption } from '../creator/resolve-option.js';
import type { ResolvedPlan } from '../game-types.js';
import { armRecords, followArms } from '../items/arm-cyberware.js';
import { openFactories } from '../items/factories.js';
import { requireRecord } from '../items/item-record.js';
import { resolveWorn } from '../items/resolve-item.js';
import type { ItemState, ResolvedItem } from '../items/resolved-item.js';
import { type Note, uniqueNotes } from '../notes.js';
import type { MorphRuleSet, PlanRequest } from '../request.js';
import { Tracer } from '../tracer.js';
import { chooseBody, chooseV, type ChosenV, readBareV, resolveNeeded } from './choose-v.js';
import { checkSlots, defaultMorphRules, equipmentTypes } from './morph-rules.js';
import { chooseWardrobe, type Wardrobe, type Worn } from './wardrobe.js';
import { tryComponents, tryItem } from './what-if.js';

/** Tags pick appearances and appearances bring tags, so dressing repeats until it settles. */
const MAX_DRESSING_PASSES = 3;
const ARMS_AREA = 'ArmsCW';

/** A plan with what it was made from. */
export interface Planned {
  readonly plan: ResolvedPlan;
  readonly v: ChosenV;
  readonly player: Player;
  readonly items: readonly ResolvedItem[];
  readonly options: ReadonlyMap<Descriptor, ResolvedOption>;
}

const itemsOf = <Item>({ items, wardrobe = [], outfit = [] }: Wardrobe<Item>): Item[] => [
  ...items,
  ...wardrobe,
  ...outfit,
];

async function chooseArms(
  context: Context,
  { arms }: PlanRequest,
  { save }: ChosenV,
  tracer: Tracer,
): Promise<ArmCyberware | undefined> {
  if (arms)
    return followArms(context, (await requireRecord(context, arms, () => armRecords(context))).id);
  const saved =
    arms === '' ? undefined : save?.equipment.find(({ area }) => area === ARMS_AREA)?.item;
  if (!saved) return undefined;
  const chain = followArms(context, saved);
  if (context.install.tweaks.record(saved)) return chain;
  const message = `The save has the arm cyberware ${chain.id}, but no record has that id. The default arms stand in.`;
  tracer.note({ code: 'record-missing', missing: chain.id }, message);
  return undefined;
}

async function dressUntilSettled(
  context: Context,
  worn: Wardrobe,
  start: ItemState,
  { whatIf, morphRules }: PlanRequest & { readonly morphRules: MorphRuleSet },
  tracer: Tracer,
): Promise<Wardrobe<ResolvedItem>> {
  const typeOf = equipmentTypes(context, morphRules);
  let state = start;
  const resolve = async ({ record, area, ...rest }: Worn): Promise<ResolvedItem> => {
    const item = await resolveWorn(context, record.id, area, state);
    return tryItem({ ...item, ...rest, equipmentType: typeOf(record) }, whatIf, context.rules);
  };
  for (let pass = 1; ; pass++) {
    const [items = [], wardrobe, outfit] = await Promise.all(
      [worn.items, worn.wardrobe, worn.outfit].map(
        (list) => list && Promise.all(list.map(resolve)),
      ),
    );
    const clothes = { items, wardrobe, outfit };
    const { feet, sleeves } = dress({ gender: state.gender, ...clothes }, context.rules);
    if (feet.state === state.feet && sleeves === state.sleeves) return clothes;
    if (pass === MAX_DRESSING_PASSES) {
      const message =
        "The items' tags and V's feet or sleeves keep changing each other; the last try is drawn.";
      tracer.note({ code: 'state-unsettled' }, message);
      return clothes;
    }
    state = { ...state, feet: feet.state, sleeves };
  }
}

/** The creator as body-plan reads it: needed options get their components. */
function withComponents(
  context: Context,
  { chosen }: ChosenV,
  resolved: Planned['options'],
  player: Player,
  { whatIf, view = 'third-person' }: PlanRequest,
): Creator {
  const { rules } = context;
  const options = chosen.options.map((descriptor) => {
    const { components = [], broken } = resolved.get(descriptor) ?? {};
    return {
      ...descriptor,
      broken,
      components: tryComponents(descriptor.name, components, whatIf, rules),
    };
  });
  if (player.components.length === 0 || view === 'first-person') return { ...chosen, options };
  // What is patched onto the player entity draws whenever the body's main group does.
  const [main] = rules.groups.views[view].body;
  const drawn = chosen.perspectives?.find(({ name }) => name === main)?.tpp ?? main;
  const components = tryComponents(PLAYER_OPTION, player.components, whatIf, rules);
  return {
    ...chosen,
    options: [...options, { name: PLAYER_OPTION, section: 'body', components }],
    groups: [...chosen.groups, { name: drawn, section: 'body', options: [PLAYER_OPTION] }],
  };
}

/** From a request to a plan. Every rule is body-plan's; this only fetches what it needs. */
export async function planGame(context: Context, request: PlanRequest): Promise<Planned> {
  const { view, uncensored, headOnly } = request;
  const tracer = new Tracer();
  const v = await chooseV(context, request);
  const { gender, save, chosen } = v;
  for (const message of save?.problems ?? []) tracer.note({ code: 'save-part-unread' }, message);
  const arms = await chooseArms(context, request, v, tracer);
  const genitalsChosen = [...chosen.selection.active().keys()].some((option) =>
    chosen.selection.choice(option)?.actions.some(({ type }) => type === 'UnequipItem'),
  );
  const wardrobe = await chooseWardrobe(context, request, { ...v, genitalsChosen }, tracer);
  const worn = headOnly ? { items: [] } : wardrobe;
  const [{ bodies, ...looks }, player, installed, factories] = await Promise.all([
    readBareV(context, v),
    openPlayer(context, gender),
    defaultMorphRules(context),
    itemsOf(worn).length > 0 ? openFactories(context) : undefined,
  ]);
  const bodyType = chooseBody(context, request.body, bodies, tracer);
  const morphRules = request.morphRules ?? installed;
  checkSlots(context, morphRules, tracer);

  const camera = view === 'first-person' ? 'fpp' : 'tpp';
  const feet = dress({ gender }, context.rules).feet.state;
  const state: ItemState = { gender, camera, body: bodyType, ...looks, feet, sleeves: 'Full' };
  const clothes = await dressUntilSettled(context, worn, state, { ...request, morphRules }, tracer);
  const { found } = context.install;
  const input = {
    ...clothes,
    gender,
    view,
    uncensored,
    arms,
    body: !headOnly,
    morphRules: morphRules.rules,
    garmentOffsets: !found.archiveXl,
  };
  const options = await resolveNeeded(context, { ...input, creator: chosen });
  const plan = planV(
    { ...input, creator: withComponents(context, v, options, player, request) },
    context.rules,
  );

  const items = itemsOf(clothes);
  const shows = ({ id }: WornItem): boolean =>
    plan.items.some((one) => one.id === id && one.visible);
  // A save has options for every camera and holster state, and few of them concern this V.
  const isRead = ({ code, part }: Note): boolean =>
    code !== 'saved-option-unknown' || plan.omitted.some(({ owner }) => owner === part);
  const sources = [...options.values(), ...items];
  const notes = uniqueNotes([
    ...tracer.notes,
    ...chosen.notes.filter(isRead),
    ...[player, ...sources].flatMap((source) => source.notes),
    ...plan.notes,
    ...(factories?.notes ?? []),
    ...(installed.notes ?? []),
  ]).concat(context.notes);
  const rigs = [...options.values(), ...items.filter(shows)].flatMap((source) => source.rigs);
  return { plan: { ...plan, notes, bodyType, rigs }, v, player, items, options };
}
