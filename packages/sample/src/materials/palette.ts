/** sRGB, 0 to 255. */
export type Colour = readonly [number, number, number];

/** What each tone multiplies the skin's albedo by. */
export const SKIN_TINTS: Readonly<Record<string, Colour>> = {
  '01_ca_pale': [240, 234, 228],
  '02_ca_limestone': [228, 212, 186],
  '03_ca_senna': [196, 156, 122],
  '04_ca_almond': [142, 104, 78],
  '05_bl_espresso': [88, 58, 44],
  '06_bl_dark': [48, 32, 26],
};

/** The mesh appearances of every skin part, from light to dark. */
export const SKIN_TONES: readonly string[] = Object.keys(SKIN_TINTS);

export const SKIN: Colour = [222, 186, 166];

export const DYES = {
  ivory: [226, 220, 206],
  mustard: [200, 148, 52],
  teal: [30, 118, 124],
  charcoal: [54, 55, 61],
  black: [30, 30, 33],
  oxblood: [112, 32, 36],
  wine: [78, 24, 30],
  tan: [124, 80, 48],
  brown: [78, 48, 32],
  indigo: [48, 70, 110],
  olive: [88, 92, 62],
} as const satisfies Record<string, Colour>;

export type Dye = keyof typeof DYES;

export const EYE_COLOURS: Readonly<Record<string, Colour>> = {
  hazel: [112, 78, 40],
  grey: [92, 122, 140],
  green: [76, 116, 72],
};

/** At the root and at the tip. */
export const HAIR_COLOURS: Readonly<Record<string, readonly [Colour, Colour]>> = {
  dark: [
    [46, 35, 32],
    [72, 52, 44],
  ],
  copper: [
    [92, 40, 22],
    [168, 84, 40],
  ],
  platinum: [
    [150, 138, 122],
    [222, 212, 194],
  ],
  teal: [
    [18, 40, 52],
    [24, 134, 142],
  ],
};
