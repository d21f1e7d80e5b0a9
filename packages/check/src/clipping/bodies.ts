import { type Gender, outfitSlotFor, type Plan, planV } from '@v/body-plan';
import type { Game } from '@v/resolver';
import { BASE_BODY_TAG, ifReadable, type ItemLook, snakeCase } from '@v/resolver/internal';
import { BODY_MESHES } from '../game-facts.js';
import { fileName } from '../words.js';

/** A body that items can be put on. */
export interface Body {
  /** What `{body}` stands for on it. */
  readonly type: string;
  /** Its default shape first, then one for each other choice of the creator's body morphs. */
  readonly shapes: readonly {
    readonly label: string;
    plan(looks: readonly ItemLook[]): Promise<Plan>;
  }[];
}

/** Items that name EquipmentEx slots of their own are made to be layered by those. */
const isOutfit = (looks: readonly ItemLook[]): boolean =>
  looks.length > 1 && looks.some(({ area, outfitSlot }) => outfitSlot !== outfitSlotFor({ area }));

async function installedBody(game: Game, gender: Gender): Promise<Body | undefined> {
  const bare = await game.plan({ gender });
  if (!bare.parts.some(({ layer }) => layer === 'body')) return undefined;
  const type = snakeCase(bare.bodyType);
  const morphs = (await game.listOptions({ gender })).filter(
    ({ kind, section }) => kind === 'morph' && section === 'body',
  );
  const others = morphs.flatMap(({ name, value: chosen, choices }) =>
    choices.flatMap(({ value, label }) =>
      value === chosen
        ? []
        : { label: `${type}, ${name}=${label.split('_').at(-1)}`, choices: { [name]: value } },
    ),
  );
  const shapes = [{ label: type, choices: {} }, ...others].map(({ label, choices }) => ({
    label,
    plan: (looks: readonly ItemLook[]) =>
      game.plan({
        gender,
        choices,
        outfit: isOutfit(looks),
        wear: looks.map(({ item }) => item.name),
      }),
  }));
  return { type, shapes };
}

/** With no game, a mod that replaces the body's mesh brings one, though nothing to pose it with. */
async function replacedBody(game: Game, gender: Gender): Promise<Body | undefined> {
  const geometry = BODY_MESHES[gender];
  if (!(await ifReadable(game.resources.geometry(geometry)))) return undefined;
  const declared = game.install.xlFiles.flatMap(({ xl, mod }) =>
    mod === game.resources.locate(geometry)?.file.container.mod ? xl.bodyTypes : [],
  );
  const type = snakeCase(declared.at(0)?.text ?? BASE_BODY_TAG);
  const name = fileName(geometry).replace('.mesh', '');
  const skin = {
    id: 'body',
    area: 'Body',
    components: [{ name, geometry, visualTags: ['PlayerBodyPart'] }],
  };
  const plan = async (looks: readonly ItemLook[]): Promise<Plan> =>
    planV({ gender, [isOutfit(looks) ? 'outfit' : 'items']: [skin, ...looks] }, game.rules);
  return { type, shapes: [{ label: type, plan }] };
}

/** The body of one gender, if one is at hand. */
export const bodyAtHand = (game: Game, gender: Gender): Promise<Body | undefined> =>
  (game.install.found.game === undefined ? replacedBody : installedBody)(game, gender);
