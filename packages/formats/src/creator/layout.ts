import type { CustomizationOption } from './creator.js';

export const CREATOR_CLASS = 'gameuiCharacterCustomizationInfoResource';

/** How each kind of option is stored. */
export const OPTION_LAYOUTS = {
  appearance: {
    className: 'gameuiAppearanceInfo',
    choices: 'definitions',
    choiceClass: 'gameuiIndexedAppearanceDefinition',
    choiceName: 'name',
  },
  morph: {
    className: 'gameuiMorphInfo',
    choices: 'morphNames',
    choiceClass: 'gameuiIndexedMorphName',
    choiceName: 'morphName',
  },
  switcher: {
    className: 'gameuiSwitcherInfo',
    choices: 'options',
    choiceClass: 'gameuiSwitcherOption',
    choiceName: 'name',
  },
} as const satisfies Record<CustomizationOption['kind'], object>;

/** The members of `CensorshipFlags`, from bit 0. */
export const CENSOR_FLAGS = [
  'Censor_Nudity',
  'Censor_OverSexualised',
  'Censor_Suggestive',
  'Censor_Homosexuality',
  'Censor_Gore',
  'Censor_Drugs',
  'Censor_Religion',
  'Censor_Chinese',
];
