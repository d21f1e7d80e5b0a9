// The game's default body below the neck, as names and depot paths from game 2.31.
import type { Component } from './component.js';
import type { Creator, CreatorGroup, CreatorOption, CreatorSection } from './creator/creator.js';
import { type Gender, requireGender } from './gender.js';
import { NUDITY } from './creator/censorship.js';

const BODIES = 'base\\characters\\common\\player_base_bodies';
const TONE = '01_ca_pale';

/** Her calves, ankles and feet are chunks 5 to 7, which the feet groups draw. */
const ABOVE_CALVES = '0xffffffffffffff1f';
const CALVES_DOWN = '0xffffffffffffffe0';

/** Each cyberware holster state's options. Their meshes are not listed, so they have no components. */
const CYBERWARE_ARMS = {
  strong: ['h_strong_arms_colors_base', 'h_strong_arms_colors_cyberware01'],
  mantis: ['h_mantis_arms_colors_base', 'h_mantis_arms_colors_cyberware01'],
  launcher: ['h_launcher_arms_colors_base', 'h_launcher_arms_colors_cyberware01'],
  nanowire: ['h_monowire_arms_colors_base'],
};

const BY_GENDER = {
  female: {
    folder: 'player_female_average',
    body: 'pwa',
    skinFile: 'morphtarget',
    arms: ['a0_001_pwa_base_hq__full', 'a0_001_pwa_base_hq__full8640'],
    nails: 'a0_000_pwa_base_nails',
    cover: 'i0_000_pwa_base_full_censored8504',
    /** Only her arms are split by camera. */
    camera: '_tpp',
  },
  male: {
    folder: 'player_man_average',
    body: 'pma',
    skinFile: 'mesh',
    arms: ['a0_000_ma_base__full_ag_hq1491', 'a0_000_ma_base__full_ag_hq6168'],
    nails: 'a0_000_pma_base__nails',
    cover: 'i0_000_pma_base_full_censored',
    camera: '',
  },
};

const group = (
  section: CreatorSection,
  name: string,
  options: readonly string[],
): CreatorGroup => ({ section, name, options });

function skinned(gender: Gender, name: string, file: string): Component {
  return {
    name,
    geometry: `${BODIES}\\${BY_GENDER[gender].folder}\\${file}`,
    meshAppearance: TONE,
  };
}

function torsoAndFeet(gender: Gender): Creator {
  const { body, skinFile, cover } = BY_GENDER[gender];
  const name = `t0_000_${body}_base__full`;
  const whole = { ...skinned(gender, name, `${name}.${skinFile}`), visualTags: ['PlayerBodyPart'] };
  const skin = gender === 'female' ? { ...whole, chunkMask: ABOVE_CALVES } : whole;
  const toned = { section: 'body', uiSlot: 'body_color', link: 'skin color' } as const;
  const whenCensored = { flags: NUDITY, action: 'Activate' } as const;
  const torso: CreatorOption[] = [
    {
      ...toned,
      name: 'body_color',
      censor: { flags: NUDITY, action: 'Deactivate' },
      components: [skin],
    },
    {
      ...toned,
      name: 'body_color_censored',
      censor: whenCensored,
      components: [{ ...skin, meshAppearance: `${TONE}_censored` }],
    },
    {
      name: 'underpants',
      section: 'body',
      uiSlot: 'underpants',
      censor: whenCensored,
      components: [
        {
          ...skinned(gender, cover, `i0_000_${body}_base_full_censored.mesh`),
          meshAppearance: 'default',
        },
      ],
    },
  ];
  const flat = 'l0_000_pwa_base__cs_flat';
  const feet: CreatorOption[] =
    gender === 'male'
      ? []
      : [
          {
            name: 'flat_feet',
            section: 'body',
            components: [skinned(gender, flat, `${flat}.mesh`)],
          },
          {
            name: 'lifted_feet',
            section: 'body',
            components: [{ ...whole, chunkMask: CALVES_DOWN }],
          },
        ];
  const names = torso.map((option) => option.name);
  return {
    options: [...torso, ...feet],
    groups: [
      group('body', 'TPP_Body', names),
      group('body', 'character_creation', feet.length > 0 ? [...names, 'lifted_feet'] : names),
      ...feet.map((option) => group('body', option.name, [option.name])),
    ],
  };
}

function arms(gender: Gender): Creator {
  const { body, arms: armNames, nails: nailsName, camera } = BY_GENDER[gender];
  const sides = ['l', 'r'];
  const plain: CreatorOption = {
    name: `h_default_arms_colors${camera}`,
    section: 'arms',
    components: sides.map((side, index) =>
      skinned(gender, armNames[index], `arms_hq\\a0_000_${body}_base_hq__${side}.mesh`),
    ),
  };
  const nails: CreatorOption = {
    name: `nails_color${camera}`,
    section: 'arms',
    link: 'nails_color',
    components: sides.map((side) => ({
      ...skinned(
        gender,
        `${nailsName}_${side}`,
        `arms_hq\\nails\\a0_000_${body}_base__nails_${side}.morphtarget`,
      ),
      meshAppearance: 'default',
    })),
  };
  const cyberware = Object.entries(CYBERWARE_ARMS).map(([state, names]) => ({
    state,
    names: names.map((name) => name + camera),
  }));
  return {
    options: [
      plain,
      nails,
      ...cyberware.flatMap(({ names }) =>
        names.map((name) => ({ name, section: 'arms' }) as const),
      ),
    ],
    groups: [
      group('arms', `holstered_default${camera}`, [plain.name, nails.name]),
      group('arms', 'character_customization', [plain.name, nails.name]),
      // Gorilla Arms have no nails.
      ...cyberware.map(({ state, names }) =>
        group(
          'arms',
          `holstered_${state}${camera}`,
          state === 'strong' ? names : [...names, nails.name],
        ),
      ),
    ],
  };
}

/**
 * The default V's skin, cover, feet, arms and nails, for `planV`'s `creator`. It has no head and no
 * first-person body.
 */
export function defaultBody(gender: Gender): Creator {
  requireGender(gender);
  const sections = [torsoAndFeet(gender), arms(gender)];
  return {
    options: sections.flatMap(({ options }) => options),
    groups: sections.flatMap(({ groups }) => groups),
  };
}
