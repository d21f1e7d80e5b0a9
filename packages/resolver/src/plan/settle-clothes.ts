import { dress } from '@v/body-plan';
import type { Context } from '../context.js';
import { activeBodies, BASE_BODY, bodyNamed, openPlayer } from '../creator/player.js';
import { resolveWorn } from '../items/resolve-item.js';
import type { ItemState, ResolvedItem } from '../items/resolved-item.js';
import type { MorphRuleSet, PlanRequest } from '../request.js';
import type { Tracer } from '../tracer.js';
import { type ChosenV, noteBody, readBareV } from './choose-v.js';
import { equipmentTypes } from './morph-rules.js';
import { itemsOf, type Wardrobe, type Worn } from './wardrobe.js';
import { tryItem } from './what-if.js';

/** V's state picks appearances, and their tags change her state, so dressing repeats until it settles. */
const MAX_PASSES = 3;

export interface Settled {
  readonly clothes: Wardrobe<ResolvedItem>;
  /** The state that the clothes were resolved in. */
  readonly state: ItemState & { readonly body: string };
}

/** Resolves V's clothes for the feet, sleeves and body type that they themselves give her. */
export async function settleClothes(
  context: Context,
  v: ChosenV,
  worn: Wardrobe,
  request: PlanRequest & { readonly morphRules: MorphRuleSet },
  tracer: Tracer,
): Promise<Settled> {
  const { gender } = v;
  const { view, pose, whatIf, body: asked } = request;
  const [{ bodyTags, ...colors }, player] = await Promise.all([
    readBareV(context, v),
    openPlayer(context, gender),
  ]);
  const camera = view === 'first-person' ? 'fpp' : 'tpp';
  const typeOf = equipmentTypes(context, request.morphRules);

  const stateIn = (clothes: Settled['clothes']): { state: Settled['state']; bodies: string[] } => {
    const { feet, sleeves, items } = dress({ gender, view, pose, ...clothes }, context.rules);
    const visible = itemsOf(clothes).filter((item) =>
      items.some((one) => one.item === item && one.visible),
    );
    const itemTags = visible.toReversed().flatMap((item) => item.bodyTags);
    const bodies = activeBodies(context, player.entity, [...itemTags, ...bodyTags]);
    const body = asked === undefined ? (bodies.at(0) ?? BASE_BODY) : bodyNamed(context, asked);
    return { state: { gender, camera, body, ...colors, feet: feet.state, sleeves }, bodies };
  };

  let { state } = stateIn({ items: [] });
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
    const next = stateIn(clothes);
    const isSettled = (['feet', 'sleeves', 'body'] as const).every(
      (key) => next.state[key] === state[key],
    );
    if (isSettled || pass === MAX_PASSES) {
      if (!isSettled) {
        const message =
          "The items' tags and V's feet, sleeves or body keep changing each other; the last try is drawn.";
        tracer.note({ code: 'state-unsettled' }, message);
      }
      noteBody(state.body, next.bodies, tracer);
      return { clothes, state };
    }
    state = next.state;
  }
}
