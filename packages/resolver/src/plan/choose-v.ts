import { type Creator, type Gender, neededOptions, type PlanInput } from '@v/body-plan';
import { readSave, type Save } from '@v/formats';
import { bodyTagsOf } from '../archive-xl/body-tags.js';
import type { Context } from '../context.js';
import { type Chosen, describe } from '../creator/describe.js';
import type { Descriptor } from '../creator/descriptor.js';
import { openCreator } from '../creator/open-creator.js';
import { BASE_BODY } from '../creator/player.js';
import { type ResolvedOption, resolveOption } from '../creator/resolve-option.js';
import type { ItemState } from '../items/resolved-item.js';
import { memo } from '../memo.js';
import { type PlanRequest, RequestError } from '../request.js';
import type { Tracer } from '../tracer.js';

/** A V before she is dressed. */
export interface ChosenV {
  readonly gender: Gender;
  readonly save?: Save;
  readonly chosen: Chosen;
}

const saves = new WeakMap<Uint8Array, Save>();

export async function chooseV(context: Context, request: PlanRequest): Promise<ChosenV> {
  const given = request.save;
  const save = given && ('creator' in given ? given : memo(saves, given, () => readSave(given)));
  const gender = save?.creator.gender ?? request.gender ?? 'female';
  if (request.gender && request.gender !== gender) {
    throw new RequestError('gender-mismatch', `The save's V is ${gender}, not ${request.gender}.`);
  }
  if (!Object.hasOwn(context.constants.creator, gender)) {
    throw new RequestError('unknown-gender', `The gender "${gender}" is neither female nor male.`);
  }
  const creator = await openCreator(context, gender);
  return {
    gender,
    save,
    chosen: describe(creator, save?.creator, request.choices ?? {}, context.resources),
  };
}

/** Opens the files of the options that draw for this input, and no others. */
export async function resolveNeeded(
  context: Context,
  input: PlanInput & { readonly creator: Creator },
  state: ItemState,
): Promise<Map<Descriptor, ResolvedOption>> {
  const needed: readonly Descriptor[] = neededOptions(input, context.rules);
  const entries = needed.flatMap((descriptor) => {
    const { name, appearance } = descriptor;
    if (!appearance) return [];
    const resolving = resolveOption(context, name, appearance.app, appearance.definition, state);
    return resolving.then((resolved) => [descriptor, resolved] as const);
  });
  return new Map(await Promise.all(entries));
}

/** What items can read of V herself, and the body markers on her creator parts. */
export async function readBareV(
  context: Context,
  { gender, chosen }: ChosenV,
): Promise<Pick<ItemState, 'hairType' | 'colors'> & { readonly bodyTags: readonly string[] }> {
  const { constants } = context;
  const needed = await resolveNeeded(context, { gender, creator: chosen }, { gender });
  const options = [...needed.values()];
  // A censored twin repeats the skin's name with another mesh appearance.
  const components = [...needed]
    .filter(([{ censor }]) => censor?.action !== 'Activate')
    .flatMap(([, option]) => option.components);
  const colors: Record<string, string> = {};
  for (const [attribute, names] of Object.entries(constants.colorComponents)) {
    colors[attribute] = components.find(({ name }) => names.includes(name))?.meshAppearance ?? '';
  }
  const hair = chosen.options.find(({ uiSlot }) => uiSlot === constants.hairColorSlot);
  const hairOption = hair && chosen.selection.creator.find(hair.name, hair.section);
  colors.hair_color = (hairOption && chosen.selection.choice(hairOption)?.tags.at(0)) ?? '';
  return {
    colors,
    hairType: chosen.tags.find((tag) => constants.hairTypes.includes(tag)),
    bodyTags: bodyTagsOf(options.flatMap(({ all }) => all)),
  };
}

/** Notes where the body that items are picked for may not be the one drawn. */
export function noteBody(body: string, active: readonly string[], tracer: Tracer): void {
  const [installed = BASE_BODY] = active;
  if (body !== installed && !active.includes(body)) {
    const message = `Items are picked for the body ${body}, but the installed body, which is the one drawn, is ${installed}.`;
    tracer.note({ code: 'body-not-installed', body, installed }, message);
  } else if (active.length > 1) {
    const message = `The bodies ${active.join(' and ')} are all switched on; ${body} is used here.`;
    tracer.note({ code: 'several-bodies', bodies: active }, message);
  }
}
