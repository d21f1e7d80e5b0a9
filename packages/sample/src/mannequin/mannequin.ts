import type { Colourways, PartDesign } from '../assemble/part.js';
import { ON_HEAD, part } from '../assemble/part.js';
import type { ShapeKey } from '../assemble/to-chunk.js';
import type { ArmCyberware, Gender, Mannequin, SamplePart } from '../catalogue-types.js';
import { once } from '../geometry/once.js';
import type { Surface } from '../geometry/surface.js';
import { regions, select } from '../geometry/surface.js';
import { hair } from '../head/hair.js';
import { eyeballs, finishHead } from '../head/head-surface.js';
import { EYE_COLOURS, HAIR_COLOURS, SKIN_TONES } from '../materials/palette.js';
import { bustChange } from './anatomy.js';
import { flatFootedSkin, headlessSkin, skin } from './body-surface.js';
import { cyberware } from './cyberware.js';
import { cover, COVER_HEIGHT, piercings, tattoo, TATTOO_HEIGHT } from './markings.js';

/** The game's eight body chunks, in order. */
const CHUNKS = [
  'chest',
  'collarbone',
  'upperAbdomen',
  'lowerAbdomen',
  'thighs',
  'calves',
  'ankles',
  'feet',
];
const FIRST_FOOT_CHUNK = 5;

const chunks = (body: Surface, first: number): Surface[] =>
  CHUNKS.slice(first).map((region) => regions(body, region));

const BUST_KEYS = (['small', 'big'] as const).map((size): ShapeKey => ({
  name: `t0_000_wa_base__full_breast_${size}`,
  region: 'breast',
  shift: ({ at }) => bustChange(size, at),
}));

/** An appearance for each name, which gives `count` chunks the material `<prefix>_<name>`. */
const each = (names: readonly string[], prefix: string, count = 1): Colourways =>
  Object.fromEntries(names.map((name) => [name, Array<string>(count).fill(`${prefix}_${name}`)]));

const CENSORED_TONES = SKIN_TONES.map((tone) => `${tone}_censored`);

function arm(gender: Gender, side: number): Surface[] {
  const both = skin(gender);
  const one = select(both, ({ corners }) => both.vertices[corners[0]].at[0] * side > 0.1);
  return [regions(one, 'arm'), regions(one, 'hand')];
}

/** The feminine or masculine mannequin. No geometry is built until a part's `mesh` is called. */
export const mannequin: (gender: Gender) => Mannequin = once((gender: Gender): Mannequin => {
  const keys = gender === 'female' ? BUST_KEYS : [];
  const bodyPart = (design: PartDesign): SamplePart =>
    part(gender, { tags: ['PlayerBodyPart'], ...design });
  const trunk = (name: string, model: () => Surface[]): SamplePart =>
    bodyPart({
      name,
      keys,
      model,
      colourways: each([...SKIN_TONES, ...CENSORED_TONES], 'skin', CHUNKS.length),
    });
  const hardware = (kind: ArmCyberware, metal: string): SamplePart =>
    bodyPart({
      name: `a0_002_#_cyberware__${kind}`,
      model: () => cyberware(gender, kind),
      colourways: { default: ['gunmetal', metal] },
    });
  const flatFeet = (): Surface[] => chunks(flatFootedSkin(gender), FIRST_FOOT_CHUNK);
  return {
    body: trunk('t0_000_#_base__full', () => chunks(skin(gender), 0)),
    firstPersonTorso: trunk('t0_000_#_fpp__torso', () => chunks(headlessSkin(gender), 0)),
    flatFeet:
      gender === 'female'
        ? bodyPart({
            name: 'l0_000_#_base__cs_flat',
            model: flatFeet,
            colourways: each(SKIN_TONES, 'skin', 3),
          })
        : undefined,
    arms: (['l', 'r'] as const).map((side) =>
      bodyPart({
        name: `a0_000_#_base_hq__${side}`,
        model: () => arm(gender, side === 'l' ? -1 : 1),
        colourways: each(SKIN_TONES, 'skin', 2),
      }),
    ),
    cyberware: {
      strong: hardware('strong', 'steel'),
      mantis: hardware('mantis', 'crimson'),
      launcher: hardware('launcher', 'brass'),
      nanowire: hardware('nanowire', 'cyan'),
    },
    head: bodyPart({
      name: 'h0_000_#_c__basehead',
      model: () => [
        finishHead(gender, regions(skin(gender), 'head')),
        regions(skin(gender), 'neck'),
      ],
      colourways: Object.fromEntries(
        SKIN_TONES.map((tone) => [tone, [`face_${gender}_${tone}`, `skin_${tone}`]]),
      ),
    }),
    eyes: part(gender, {
      name: 'he_000_#__basehead',
      model: () => [eyeballs(gender)],
      weights: ON_HEAD,
      colourways: each(Object.keys(EYE_COLOURS), 'eye'),
    }),
    hair: part(gender, {
      name: 'hh_001_#__hair',
      model: () => [hair(gender)],
      weights: ON_HEAD,
      colourways: each(Object.keys(HAIR_COLOURS), 'hair'),
    }),
    cover: part(gender, {
      name: 'i0_000_#_base_full_censored',
      model: () => [cover(gender)],
      decalHeight: COVER_HEIGHT,
      colourways: each(['charcoal', 'ivory'], 'cover'),
    }),
    tattoo: part(gender, {
      name: 'tx_000_#_base__full_tattoo_01',
      keys,
      model: () => [tattoo(gender)],
      decalHeight: TATTOO_HEIGHT,
      colourways: { default: ['tattoo'] },
    }),
    piercing: part(gender, {
      name: 'i1_000_#__piercings',
      model: () => [piercings(gender)],
      weights: 'Head',
      colourways: { steel: ['steel'], brass: ['brass'] },
    }),
  };
});
