export const ENGINE_TEMPLATES = new Map([
  ['multilayered', 'engine\\materials\\multilayered.mt'],
  ['metal_base', 'engine\\materials\\metal_base.remt'],
]);

/** Where the game keeps a material template, so that real mods find it too. */
export const templatePath = (name: string): string =>
  ENGINE_TEMPLATES.get(name) ?? `base\\materials\\${name}.mt`;
