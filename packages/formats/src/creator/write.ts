import { colorNode, node, type RedNode } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import { tagListNode } from '../entity/tag-list.js';
import {
  CREATOR_PARTS,
  type CreatorChoice,
  type CustomizationGroup,
  type CustomizationOption,
  type CreatorPart,
  type CreatorResource,
} from './creator.js';
import { CENSOR_FLAGS, CREATOR_CLASS, OPTION_LAYOUTS } from './layout.js';

/** An option to write; it is an `appearance` unless `kind` says otherwise. */
export interface CreatorOptionInput extends Partial<Omit<CustomizationOption, 'choices'>> {
  readonly choices?: readonly Partial<CreatorChoice>[];
}

export type CreatorInput = Partial<Pick<CreatorResource, 'version' | 'perspectives'>> & {
  readonly [Part in CreatorPart]?: {
    readonly options?: readonly CreatorOptionInput[];
    readonly groups?: readonly CustomizationGroup[];
  };
};

const ACTION_TYPE = 'gameuiCharacterCustomizationActionType';
const ACTION_CLASS = 'gameuiCharacterCustomizationAction';

function optionNode(option: CreatorOptionInput): RedNode {
  const layout = OPTION_LAYOUTS[option.kind ?? 'appearance'];
  const choices = option.choices?.map((choice, index) =>
    node(layout.choiceClass, {
      index: ['Int32', index],
      color: choice.color && colorNode(choice.color),
      [layout.choiceName]: ['CName', choice.name || undefined],
      names: ['array:CName', choice.names?.length ? choice.names : undefined],
      localizedName: ['String', choice.localizedName || undefined],
      tags: tagListNode(choice.tags),
      actions: [
        `array:${ACTION_CLASS}`,
        choice.actions?.map(({ type, params }) =>
          node(ACTION_CLASS, { type: [ACTION_TYPE, type], params: ['String', params] }),
        ),
      ],
    }),
  );
  const flags = CENSOR_FLAGS.filter((_, bit) => (option.censorFlags ?? 0) & (1 << bit));
  return node(layout.className, {
    name: ['CName', option.name || undefined],
    uiSlot: ['CName', option.uiSlot || undefined],
    localizedName: ['String', option.localizedName || undefined],
    index: ['Int32', option.index],
    defaultIndex: ['Int32', option.defaultIndex],
    hidden: ['Bool', option.hidden],
    enabled: ['Bool', option.enabled],
    link: ['CName', option.link || undefined],
    linkController: ['Bool', option.linkController],
    censorFlag: ['CensorshipFlags', flags.length > 0 ? flags : undefined],
    censorFlagAction: [
      ACTION_TYPE,
      option.censorAction === 'deactivate' ? 'Deactivate' : undefined,
    ],
    resource: ['raRef:appearanceAppearanceResource', option.resource || undefined],
    [layout.choices]: [`array:${layout.choiceClass}`, choices],
  });
}

/** Writes an `.inkcharcustomization`. */
export function writeCreator(creator: CreatorInput): Uint8Array {
  const root = node(CREATOR_CLASS, { version: ['Uint32', creator.version] });
  for (const part of CREATOR_PARTS) {
    const { options, groups } = creator[part] ?? {};
    root.properties[`${part}CustomizationOptions`] = [
      'array:handle:gameuiCharacterCustomizationInfo',
      options?.map(optionNode),
    ];
    root.properties[`${part}Groups`] = [
      'array:gameuiOptionsGroup',
      groups?.map((group) =>
        node('gameuiOptionsGroup', {
          name: ['CName', group.name],
          options: ['array:CName', group.options],
        }),
      ),
    ];
  }
  root.properties.perspectiveInfo = [
    'array:gameuiPerspectiveInfo',
    creator.perspectives?.map(({ name, fpp, tpp }) =>
      node('gameuiPerspectiveInfo', {
        name: ['CName', name],
        fpp: ['CName', fpp],
        tpp: ['CName', tpp],
      }),
    ),
  ];
  return writeCr2w(root);
}
