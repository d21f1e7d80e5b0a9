import type { Gender } from '@v/body-plan';

/** Depot paths by priority: the first that exists is the live one. Phantom Liberty's come first. */
type Alternatives = readonly string[];

/** The game's entry points and fixed names. To change one, pass `{ ...CONSTANTS, factories }`. */
export interface GameConstants {
  readonly creator: Readonly<Record<Gender, Alternatives>>;
  /** The entity that gives the rigs, the slots and a body mod's tag. */
  readonly player: Readonly<Record<Gender, Alternatives>>;
  /** The game's own item factories, in load order. */
  readonly factories: readonly string[];
  /** Tables of every other factory, such as those of quests. They are read when those above lack a name. */
  readonly factoryLists: readonly string[];
  readonly visualTagPreset: Alternatives;
  /** The game's texts, in load order. `{language}` stands for a code such as `en-us`. */
  readonly onscreens: readonly string[];
  /** The area of an item in each placement slot. */
  readonly slotAreas: Readonly<Record<string, string>>;
  /** By ArchiveXL attribute, the components whose mesh appearance is its value. */
  readonly colorComponents: Readonly<Record<string, readonly string[]>>;
  /** The creator slot whose choice is tagged with `{hair_color}`. */
  readonly hairColorSlot: string;
  /** The creator tags that are a `{hair_type}`. */
  readonly hairTypes: readonly string[];
  /** Arm cyberware that every game has; its database holds no names to list them by. */
  readonly armCyberware: readonly string[];
  /** The clips to stand in, best first. */
  readonly idleClips: readonly string[];
  /** The one for the creator's puppet, which stands on lifted feet. */
  readonly creatorIdleClip: string;
  /** Where an install may keep morph rules that apply by default, from the game's folder. */
  readonly morphRulesFile: string;
}

const MENU = 'gameplay\\gui\\fullscreen\\main_menu';
const PLAYERS = 'characters\\entities\\player';
const FACTORIES = 'gameplay\\factories\\items';

const PLAYER = {
  female: [`ep1\\${PLAYERS}\\player_wa_tpp_ep1.ent`, `base\\${PLAYERS}\\player_wa_tpp.ent`],
  male: [`ep1\\${PLAYERS}\\player_ma_tpp_ep1.ent`, `base\\${PLAYERS}\\player_ma_tpp.ent`],
};

/** Game 2.31. */
export const CONSTANTS: GameConstants = {
  creator: {
    female: [
      `ep1\\${MENU}\\female_cco_ep1.inkcharcustomization`,
      `base\\${MENU}\\female_cco.inkcharcustomization`,
    ],
    male: [
      `ep1\\${MENU}\\male_cco_ep1.inkcharcustomization`,
      `base\\${MENU}\\male_cco.inkcharcustomization`,
    ],
  },
  player: PLAYER,
  factories: [
    `base\\${FACTORIES}\\clothing.csv`,
    `base\\${FACTORIES}\\items.csv`,
    `base\\${FACTORIES}\\accessories.csv`,
    `base\\${FACTORIES}\\cyberware.csv`,
    `base\\${FACTORIES}\\consumables.csv`,
    `ep1\\${FACTORIES}\\clothing.csv`,
    `ep1\\${FACTORIES}\\cyberware.csv`,
  ],
  factoryLists: ['base\\gameplay\\factories.csv', 'ep1\\gameplay\\factories.csv'],
  visualTagPreset: [
    'ep1\\entities\\appearancename_visualtags.json',
    'base\\entities\\appearancename_visualtags.json',
  ],
  onscreens: [
    'base\\localization\\{language}\\onscreens\\onscreens.json',
    'base\\localization\\{language}\\onscreens\\onscreens_final.json',
    'ep1\\localization\\{language}\\onscreens\\onscreens.json',
    'ep1\\localization\\{language}\\onscreens\\onscreens_final.json',
  ],
  slotAreas: {
    'AttachmentSlots.Outfit': 'Outfit',
    'AttachmentSlots.Torso': 'OuterChest',
    'AttachmentSlots.Chest': 'InnerChest',
    'AttachmentSlots.Legs': 'Legs',
    'AttachmentSlots.Feet': 'Feet',
    'AttachmentSlots.Head': 'Head',
    'AttachmentSlots.Eyes': 'Face',
    'AttachmentSlots.UnderwearTop': 'UnderwearTop',
    'AttachmentSlots.UnderwearBottom': 'UnderwearBottom',
  },
  colorComponents: {
    skin_color: ['t0_000_pwa_base__full', 't0_000_pma_base__full', 't0_000_pwa_fpp__torso'],
    eyes_color: ['MorphTargetSkinnedMesh3637', 'he_000_pma__basehead'],
    nails_color: ['a0_000_pwa_base_nails_l', 'a0_000_pma_base__nails_l'],
  },
  hairColorSlot: 'hair_color',
  hairTypes: ['Short', 'Long', 'Dreads', 'Buzz', 'Bald'],
  armCyberware: [
    'Items.StrongArms',
    'Items.MantisBlades',
    'Items.NanoWires',
    'Items.ProjectileLauncher',
  ],
  idleClips: ['UI_full_shot', 'ui_fullbody_shot'],
  creatorIdleClip: 'ui_fullbody_shot',
  morphRulesFile: 'r6/vbody/morph-rules.yaml',
};
