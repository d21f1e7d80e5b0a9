const pair = (name, folder, byWolvenKit) => ({
  name,
  byWolvenKit,
  mesh: new RegExp(`${folder}.*/${name}\\.mesh$`),
  glb: new RegExp(`bjbutcher-[^/]*/source/raw.*/${name}\\.glb$`, 'i'),
});

/** The corpus's meshes that come with a GLB that another tool wrote. */
export const MESH_ORACLES = [
  pair('t2_084_pma__short_sleeves', 'at-97723ee', true),
  pair('b4_streetpunkjacket_elegy', 'Jacket/source/archive', true),
  pair('b4_luxcrystals_pwa_base_body', 'Crystals/source/archive', true),
  pair('b4_luxcrystals_pwa_elegy', 'Crystals/source/archive', false),
];

/** The largest difference between two arrays; infinite when their lengths differ. */
export const gap = (a, b) =>
  a.length === b.length
    ? a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0)
    : Infinity;
