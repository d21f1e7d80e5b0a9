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
  const dressed = dress(body ? input : { gender }, rules);
  const arms = armState(creator, body ? input.arms : undefined, view, rules.groups);
  const { feet, hairHidden, genitalsHidden } = dressed;
  const state = { view, body, feet, arms, hairHidden, genitalsHidden };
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
  const options = read.map((option) => ({
    option,
    group: listed[option.section].get(option.name) as GroupDecision,
    censor: censorRole(option, read, body && input.uncensored),
  }));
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
