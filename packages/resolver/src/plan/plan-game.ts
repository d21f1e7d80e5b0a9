import { type ArmCyberware, type Creator, planV, type WornItem } from '@v/body-plan';
import type { Context } from '../context.js';
import type { Descriptor } from '../creator/descriptor.js';
import { openPlayer, type Player, PLAYER_OPTION } from '../creator/player.js';
import type { ResolvedOption } from '../creator/resolve-option.js';
import type { ResolvedPlan } from '../game-types.js';
import { armRecords, followArms } from '../items/arm-cyberware.js';
import { openFactories } from '../items/factories.js';
import { requireRecord } from '../items/item-record.js';
import type { ItemState, ResolvedItem } from '../items/resolved-item.js';
import { type Note, uniqueNotes } from '../notes.js';
import type { MorphRuleSet, PlanRequest } from '../request.js';
import { Tracer } from '../tracer.js';
import { chooseV, type ChosenV, resolveNeeded } from './choose-v.js';
import { checkTypes, defaultMorphRules } from './morph-rules.js';
import { settleClothes } from './settle-clothes.js';
import { chooseWardrobe, itemsOf } from './wardrobe.js';
import { tryComponents } from './what-if.js';

const ARMS_AREA = 'ArmsCW';

/** A plan with what it was made from. */
export interface Planned {
  readonly plan: ResolvedPlan;
  readonly v: ChosenV;
  readonly state: ItemState;
  readonly morphRules: MorphRuleSet;
  readonly player: Player;
  readonly items: readonly ResolvedItem[];
  readonly options: ReadonlyMap<Descriptor, ResolvedOption>;
}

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
  const components = tryComponents(PLAYER_OPTION, player.components, whatIf, rules);
  return {
    ...chosen,
    options: [...options, { name: PLAYER_OPTION, section: 'body', components }],
    groups: [...chosen.groups, { name: main, section: 'body', options: [PLAYER_OPTION] }],
  };
}

/** From a request to a plan. Every rule is body-plan's; this only fetches what it needs. */
export async function planGame(context: Context, request: PlanRequest): Promise<Planned> {
  const { view, pose, uncensored, headOnly } = request;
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
  const [player, installed, factories] = await Promise.all([
    openPlayer(context, gender),
    defaultMorphRules(context),
    itemsOf(worn).length > 0 ? openFactories(context) : undefined,
  ]);
  const morphRules = request.morphRules ?? installed;
  checkTypes(morphRules, tracer);
  const { clothes, state } = await settleClothes(
    context,
    v,
    worn,
    { ...request, morphRules },
    tracer,
  );
  const { found } = context.install;
  const input = {
    ...clothes,
    gender,
    view,
    pose,
    uncensored,
    arms,
    body: !headOnly,
    morphRules: morphRules.rules,
    garmentOffsets: !found.archiveXl,
  };
  const options = await resolveNeeded(context, { ...input, creator: chosen }, state);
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
  return {
    plan: { ...plan, notes, bodyType: state.body, rigs },
    v,
    state,
    morphRules,
    player,
    items,
    options,
  };
}
