const BODY = 't0_000_pwa_base__full';
const on = { flags: 1, action: 'Activate' };
const off = { flags: 1, action: 'Deactivate' };
const bodyPart = ['PlayerBodyPart'];

export const component = (name, more = {}) => ({ name, geometry: `${name}.mesh`, ...more });

export const item = (id, area, name, more = {}) => ({
  id,
  area,
  components: [component(name, { visualTags: more.size ? [more.size] : [] })],
  ...more,
});

const HOLSTERS = ['default', 'strong', 'nanowire', 'launcher', 'mantis'];

/** A creator with the shape of the game's: split by camera when feminine. */
export function creator(gender = 'female', change = (option) => option) {
  const female = gender === 'female';
  const skin = (more) =>
    component(BODY, { visualTags: bodyPart, chunkMask: '0xffffffffffffff1f', ...more });
  const option = (section, name, components, more) => ({ section, name, components, ...more });
  const twinned = { uiSlot: 'body_color', link: 'skin color' };
  const armGroups = HOLSTERS.flatMap((state) =>
    (female ? ['_tpp', '_fpp'] : ['']).map((end) => `holstered_${state}${end}`),
  );
  const options = [
    option('head', 'skin_type', [
      component('MorphTargetSkinnedMesh7243', { visualTags: bodyPart }),
    ]),
    option('head', 'eyes_color', [component('he_000_pwa')]),
    option('head', 'hair_color', [component('hh_001_pwa')]),
    option('body', 'underpants', [component('i0_cover')], { censor: on, uiSlot: 'underpants' }),
    option('body', 'tattoo', [component('tx_000_pwa')]),
    option('body', 'body_color', [skin(), skin()], { censor: off, ...twinned }),
    option('body', 'body_color_censored', [skin({ meshAppearance: 'censored' })], {
      censor: on,
      ...twinned,
    }),
    option('body', 'nipples', [component('MorphTargetSkinnedMesh0531')], {
      censor: off,
      uiSlot: 'nipples',
    }),
    option('body', 'genitals', [component('i0_genitals')], { censor: off, uiSlot: 'genitals' }),
    option('body', 'breast', undefined, {
      censor: off,
      morph: { region: 'breast', target: 'big' },
    }),
    option('body', 'flat_feet', [component('l0_000_pwa_base__cs_flat')]),
    option('body', 'lifted_feet', [skin({ chunkMask: '0xffffffffffffffe0' })]),
    option('body', 'fpp_body', [component('t0_000_pwa_fpp__torso')]),
    ...armGroups.map((name) => option('arms', name, [component(`a0_${name}`)])),
  ].flatMap((made) => change(made) ?? []);
  const group = (section, name, ...names) => ({ section, name, options: names });
  const tpp = ['body_color', 'body_color_censored', 'underpants', 'nipples', 'tattoo'];
  return {
    options,
    groups: [
      group('head', 'TPP', 'skin_type', 'eyes_color'),
      group('head', 'hairs', 'hair_color'),
      group('head', 'character_customization', 'skin_type', 'eyes_color', 'hair_color'),
      group('body', 'TPP_Body', ...tpp),
      group('body', 'FPP_Body', 'fpp_body'),
      group('body', 'genitals', 'genitals'),
      group('body', 'breast', 'breast'),
      group('body', 'character_creation', ...tpp, 'lifted_feet', 'genitals', 'breast'),
      ...(female ? ['flat_feet', 'lifted_feet'] : []).map((name) => group('body', name, name)),
      group('arms', 'character_customization', armGroups[0]),
      ...armGroups.map((name) => group('arms', name, name)),
    ],
    perspectives: [
      { name: 'FPP_Body', fpp: 'FPP_Body', tpp: 'TPP_Body' },
      ...(female ? HOLSTERS : []).map((state) => {
        const name = `holstered_${state}`;
        return { name, fpp: `${name}_fpp`, tpp: `${name}_tpp` };
      }),
    ],
  };
}

export const owners = (parts) => parts.map((part) => part.owner);
