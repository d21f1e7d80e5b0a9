import type { Reason } from '../reason.js';
import type { CreatorOption } from './creator.js';

export const NUDITY = 1;

/**
 * - `plain` draws as chosen.
 * - `cover` is the underwear that the censored game adds.
 * - `covered` is skin that draws only while every cover does.
 * - `twin` is the censored skin that stands in for it.
 * - `never` does not draw.
 */
export type CensorRole = 'plain' | 'cover' | 'covered' | 'twin' | 'never';

export interface CensorDecision {
  readonly role: CensorRole;
  /** The option that the rule swaps this one with. */
  readonly partner?: string;
  readonly reason: Reason;
}

type PlainCode =
  'unknown-option' | 'no-censor-rule' | 'censored-morph' | 'uncensored' | 'cover' | 'censored';

function areTwins(a: CreatorOption, b: CreatorOption): boolean {
  return (
    !!a.uiSlot &&
    a.uiSlot === b.uiSlot &&
    a.section === b.section &&
    (a.link ?? '') === (b.link ?? '') &&
    a.censor?.flags === b.censor?.flags &&
    a.censor?.action !== b.censor?.action &&
    !b.morph &&
    !b.unknown
  );
}

/**
 * An option's role among the options that are read with it. It follows from the creator's own
 * rules, never from a name. `uncensored` lifts the nudity rule and no other.
 */
export function censorRole(
  option: CreatorOption,
  options: readonly CreatorOption[],
  uncensored = false,
): CensorDecision {
  const as = (role: CensorRole, code: PlainCode, message: string): CensorDecision => ({
    role,
    reason: { code, message },
  });
  const { censor } = option;
  if (option.unknown) return as('never', 'unknown-option', 'the creator does not define it');
  if (!censor?.flags) return as('plain', 'no-censor-rule', 'no censorship rule');
  if (option.morph) return as('plain', 'censored-morph', 'a morph applies under the cover too');

  const added = censor.action === 'Activate';
  if (uncensored && censor.flags === NUDITY) {
    return added
      ? as('never', 'uncensored', 'only the censored game draws it')
      : as('plain', 'uncensored', 'uncensored was asked for');
  }
  const partner = options.find((other) => areTwins(option, other))?.name;
  if (partner === undefined) {
    return added
      ? as('cover', 'cover', 'censorship turns it on, and it has no twin')
      : as('never', 'censored', 'censorship turns it off, and it has no twin');
  }
  const role = added ? 'twin' : 'covered';
  const message = added
    ? `it stands in for ${partner} when a cover is lost`
    : `it draws while every cover does; else ${partner} does`;
  return { role, partner, reason: { code: role, partner, message } };
}
