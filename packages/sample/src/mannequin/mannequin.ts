import type { Colourways, PartDesign } from '../assemble/part.js';
import { ON_HEAD, part } from '../assemble/part.js';
import { type ShapeKey, type Shift, shifted } from '../assemble/to-chunk.js';
import type { CyberwareKind, Gender, Mannequin, SamplePart } from '../catalogue-types.js';
import { once } from '../geometry/once.js';
import type { Surface } from '../geometry/surface.js';
import { regions, select } from '../geometry/surface.js';
import { faceKeys } from '../head/face-keys.js';
import { hair } from '../head/hair.js';
import { eyeballs, finishHead } from '../head/head-surface.js';
import { EYE_COLOURS, HAIR_COLOURS, SKIN_TONES } from '../materials/palette.js';
import { bustChange } from './anatomy.js';
import { headlessSkin, skin, skinWithFeet } from './body-surface.js';
import { cyberware, personalLink } from './cyberware.js';
import type { Feet } from './leg-cage.js';
import { cover, COVER_HEIGHT, piercings, scars, tattoo, TATTOO_HEIGHT } from './markings.js';
import { longNails, nails } from './nails.js';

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
/** A mod that replaces only the body's morph target indexes this list, so its order must hold. */
const BODY_JOINTS = `Spine3 RightShoulder r_SHL_0_JNT r_latissimusDorsi_mscl_JNT Spine2 Spine1
  LeftShoulder l_SHL_0_JNT l_latissimusDorsi_mscl_JNT Neck Neck1 Spine Hips r_thigh_0_JNT
  l_thigh_0_JNT r_thigh_1_JNT l_thigh_1_JNT RightUpLeg r_knee_mscl_JNT RightLeg LeftUpLeg
  l_knee_mscl_JNT LeftLeg RightFoot LeftFoot RightToeBase LeftToeBase`.split(/\s+/);
const HANDS = ['l', 'r'] as const;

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

/** Calves, ankles and feet as a part of their own, named `l0_000_#_base__<state>`. */
export const lowerLegs = (gender: Gender, state: string, feet: Feet): SamplePart =>
  part(gender, { tags: ['PlayerBodyPart'], ...lowerLegsDesign(gender, state, feet) });

const lowerLegsDesign = (gender: Gender, state: string, feet: Feet): PartDesign => ({
  name: `l0_000_#_base__${state}`,
  model: () => chunks(skinWithFeet(gender, feet), FIRST_FOOT_CHUNK),
  colourways: each(SKIN_TONES, 'skin', 3),
});

/** The feminine or masculine mannequin. No geometry is built until a part's `mesh` is called. */
export const mannequin: (gender: Gender) => Mannequin = once((gender: Gender) =>
  reshapedMannequin(gender),
);

/** A mannequin whose every part is carried by `shift`. */
export function reshapedMannequin(gender: Gender, shift?: Shift): Mannequin {
  const keys = gender === 'female' ? BUST_KEYS : [];
  const facial = faceKeys(gender);
  const piece = (design: PartDesign): SamplePart =>
    part(gender, {
      ...design,
      model: () =>
        design.model(gender).map((surface) => (shift ? shifted(surface, shift) : surface)),
    });
  const bodyPart = (design: PartDesign): SamplePart =>
    piece({ tags: ['PlayerBodyPart'], ...design });
  const trunk = (name: string, model: () => Surface[]): SamplePart =>
    bodyPart({
      name,
      keys,
      model,
      joints: BODY_JOINTS,
      colourways: each([...SKIN_TONES, ...CENSORED_TONES], 'skin', CHUNKS.length),
    });
  const hardware = (kind: CyberwareKind, metal: string): SamplePart =>
    bodyPart({
      name: `a0_002_#_cyberware__${kind}`,
      model: () => cyberware(gender, kind),
      colourways: { default: ['gunmetal', metal] },
    });
  return {
    body: trunk('t0_000_#_base__full', () => chunks(skin(gender), 0)),
    firstPersonTorso: trunk('t0_000_#_fpp__torso', () => chunks(headlessSkin(gender), 0)),
    flatFeet:
      gender === 'female' ? bodyPart(lowerLegsDesign(gender, 'cs_flat', 'flat')) : undefined,
    arms: HANDS.map((side) =>
      bodyPart({
        name: `a0_000_#_base_hq__${side}`,
        file: `arms_hq\\a0_000_#_base_hq__${side}`,
        model: () => arm(gender, side === 'l' ? -1 : 1),
        colourways: each(SKIN_TONES, 'skin', 2),
      }),
    ),
    nails: HANDS.map((side) =>
      bodyPart({
        name: gender === 'female' ? `a0_000_#_base_nails_${side}` : `a0_000_#_base__nails_${side}`,
        file: `arms_hq\\nails\\a0_000_#_base__nails_${side}`,
        keys: [longNails(gender, side)],
        model: () => [nails(gender, side)],
        colourways: each(['beige', 'crimson', 'black'], 'nail'),
      }),
    ),
    personalLink: bodyPart({
      name: 'a0_001__personal_link_tpp',
      model: () => personalLink(gender),
      colourways: { default: ['gunmetal', 'steel'] },
    }),
    cyberware: {
      strong: hardware('strong', 'steel'),
      mantis: hardware('mantis', 'crimson'),
      launcher: hardware('launcher', 'brass'),
      nanowire: hardware('nanowire', 'cyan'),
    },
    head: bodyPart({
      name: 'h0_000_#_c__basehead',
      keys: facial,
      model: () => [
        finishHead(gender, regions(skin(gender), 'head')),
        regions(skin(gender), 'neck'),
      ],
      colourways: Object.fromEntries(
        SKIN_TONES.map((tone) => [tone, [`face_${gender}_${tone}`, `skin_${tone}`]]),
      ),
    }),
    eyes: piece({
      name: 'he_000_#__basehead',
      keys: facial.filter(({ region }) => region === 'eyes'),
      model: () => [eyeballs(gender)],
      weights: ON_HEAD,
      colourways: each(Object.keys(EYE_COLOURS), 'eye'),
    }),
    hair: piece({
      name: 'hh_001_#__hair',
      model: () => [hair(gender)],
      weights: ON_HEAD,
      colourways: each(Object.keys(HAIR_COLOURS), 'hair'),
    }),
    cover: piece({
      name: 'i0_000_#_base_full_censored',
      model: () => [cover(gender)],
      decalHeight: COVER_HEIGHT,
      colourways: each(['charcoal', 'ivory'], 'cover'),
    }),
    tattoo: piece({
      name: 'tx_000_#_base__full_tattoo_01',
      file: 'tattoos\\tx_000_#_base__full_tattoo_01',
      keys,
      model: () => [tattoo(gender)],
      decalHeight: TATTOO_HEIGHT,
      colourways: { default: ['tattoo'] },
    }),
    scars: piece({
      name: 't0_000_#_base__scars',
      file: 'scars\\t0_000_#_base__scars',
      keys,
      model: () => scars(gender),
      decalHeight: TATTOO_HEIGHT,
      colourways: each(SKIN_TONES, 'scar', 2),
    }),
    piercing: piece({
      name: 'i1_000_#__piercings',
      model: () => [piercings(gender)],
      weights: 'Head',
      colourways: { steel: ['steel'], brass: ['brass'] },
    }),
  };
}
