import type { CreatorPerspective } from '@v/formats';
import type { CreatorOptionInput } from '@v/formats/write';
import { mannequin } from '../catalogue.js';
import type { Gender } from '../catalogue-types.js';
import { type CreatorSection, type Draw, morphOptions, section } from './creator-options.js';

const HOLSTERS = ['default', 'strong', 'mantis', 'launcher', 'nanowire'] as const;

/** As in the game, only the feminine arms are split by camera. */
export const armPerspectives = (gender: Gender): CreatorPerspective[] =>
  (gender === 'female' ? HOLSTERS : []).map((state) => ({
    name: `holstered_${state}`,
    fpp: `holstered_${state}_fpp`,
    tpp: `holstered_${state}_tpp`,
  }));

/** The group of each holster state for one camera: `_tpp`, `_fpp`, or empty for both. */
function holsterGroups(
  gender: Gender,
  draw: Draw,
  camera: string,
): Record<string, CreatorOptionInput[]> {
  const { arms, cyberware, nails, personalLink } = mannequin(gender);
  const isFirstPerson = camera === '_fpp';
  const stem = isFirstPerson ? 'fpp' : 'base';
  // In third person her link comes with the arms. Otherwise it is an option of its own.
  const comesWithArms = camera === '_tpp';
  const skin = {
    app: `a0_000_${stem}__full`,
    prefix: 'a0_000_#_base__',
    parts: comesWithArms ? [...arms, personalLink] : arms,
  };
  const link = comesWithArms
    ? []
    : [
        draw(
          'personal_link_simple',
          { app: 'a0_000_holstered_personal_link', parts: [personalLink] },
          { hidden: true },
        ),
      ];
  const colour = draw(
    `nails_color${camera}`,
    { app: `a0_000_${stem}__nails`, prefix: `a0_000_#_${stem}__nails_`, parts: nails },
    isFirstPerson
      ? { link: 'nails_color', hidden: true }
      : {
          link: 'nails_color',
          linkController: true,
          uiSlot: 'nails_color',
          localizedName: 'Nail colour',
        },
  );
  const groups = HOLSTERS.map((state) => {
    const name = (half: string): string =>
      `h_${state === 'nanowire' ? 'monowire' : state}_arms_colors${half}${camera}`;
    const options =
      state === 'default'
        ? [draw(name(''), skin)]
        : [
            draw(name('_base'), skin),
            draw(
              name('_cyberware01'),
              { app: `a0_000_holstered_${state}`, parts: [cyberware[state]] },
              { hidden: true },
            ),
          ];
    // Gorilla Arms have no nails.
    return [
      `holstered_${state}${camera}`,
      [...options, ...(state === 'strong' ? [] : [colour]), ...link],
    ];
  });
  return Object.fromEntries(groups);
}

export function armsSection(gender: Gender, draw: Draw): CreatorSection {
  const cameras = gender === 'female' ? ['_tpp', '_fpp'] : [''];
  const holsters = Object.assign(
    {},
    ...cameras.map((camera) => holsterGroups(gender, draw, camera)),
  );
  // The left hand's length leads, and the right follows it.
  const nails = mannequin(gender).nails.flatMap((hand, index) =>
    morphOptions(
      hand,
      index === 0
        ? { link: 'nails_size', linkController: true, localizedName: 'Nail length' }
        : { link: 'nails_size', hidden: true },
      () => 'Long',
    ),
  );
  const puppet = [...holsters[`holstered_default${cameras[0]}`], ...nails];
  return section({ ...holsters, character_customization: puppet, nails }, 200);
}
