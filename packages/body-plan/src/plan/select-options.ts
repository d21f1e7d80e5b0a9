import { type Dressed, dress } from '../clothing/dress.js';
import { type ArmState, armState } from '../creator/arms.js';
import { type CensorDecision, censorRole } from '../creator/censorship.js';
import type { CreatorOption } from '../creator/creator.js';
import { type GroupDecision, selectGroups } from '../creator/groups.js';
import { type Rules, RULES } from '../rules.js';
import type { PlanInput } from './plan.js';

export interface SelectedOption {
  readonly option: CreatorOption;
  readonly group: GroupDecision;
  readonly censor: CensorDecision;
}

export interface Selection {
  readonly dressed: Dressed;
  readonly arms: ArmState;
  readonly groups: readonly GroupDecision[];
  /** Each option that a decided group lists, once, in the creator's order. */
  readonly options: readonly SelectedOption[];
}

/** Every decision that needs no component. */
export function select(input: PlanInput, rules: Rules): Selection {
  const { creator = { options: [], groups: [] }, gender, view, body = true } = input;
  const dressed = dress(body ? input : { gender, view }, rules);
  const { feet, hairHidden, genitalsHidden, hiddenParts } = dressed;
  const cyberware = body ? input.arms : undefined;
  const cyberwareHidden = cyberware && hiddenParts.find(({ armCyberware }) => armCyberware);
  const arms = cyberwareHidden
    ? { state: rules.groups.defaultArms, reason: cyberwareHidden.reason }
    : armState(creator, cyberware, view, rules.groups);
  const state = { view, body, feet, arms, hairHidden, genitalsHidden, hiddenParts };
  const groups = selectGroups(creator, state, rules.groups);

  const listed = { head: new Map(), body: new Map(), arms: new Map() } as const;
  for (const decision of groups) {
    const members: Map<string, GroupDecision> = listed[decision.section];
    for (const group of creator.groups) {
      if (group.name !== decision.name || group.section !== decision.section) continue;
      for (const name of group.options) {
        if (!decision.drawn || !members.has(name)) members.set(name, decision);
      }
    }
  }
  const read = creator.options.filter(({ section, name }) => listed[section].has(name));
  const options = read.map((option) => {
    const { section, name, link = '' } = option;
    const group: GroupDecision = listed[section].get(name);
    const hidden = hiddenParts.find((one) => one.section === section && one.links?.includes(link));
    return {
      option,
      group: hidden ? { ...group, drawn: false, reason: hidden.reason } : group,
      censor: censorRole(option, read, body && input.uncensored === true),
    };
  });
  return { dressed, arms, groups, options };
}

/**
 * The options whose `components` `planV` reads for this input. A resolver calls it with bare
 * options, and then opens files for these alone.
 */
export function neededOptions(input: PlanInput, rules: Rules = RULES): CreatorOption[] {
  return select(input, rules)
    .options.filter(({ group, censor }) => group.drawn && censor.role !== 'never')
    .map(({ option }) => option);
}
