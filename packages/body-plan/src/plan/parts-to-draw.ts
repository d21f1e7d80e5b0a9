import type { Note } from '../note.js';
import type { Part, Plan } from './plan.js';

export interface Drawn {
  readonly parts: readonly Part[];
  /** In plain words, what stands in for the covered skin, if anything has to. */
  readonly notes: readonly Note[];
}

/** Takes the covered skin away: its twins draw if they are `whole`, else no body does. */
export function withdrawCoveredSkin(
  parts: readonly Part[],
  twins: readonly Part[],
  whole: boolean,
  cause: string,
): Drawn {
  const rest = parts.filter((part) => part.censor !== 'covered');
  if (whole) {
    const message = `The censored skin is drawn, because ${cause}.`;
    return { parts: [...twins, ...rest], notes: [{ code: 'censored-twin', message }] };
  }
  const message = `The body is not drawn, because ${cause} and no censored skin can stand in.`;
  return {
    parts: rest.filter(({ section }) => section === 'head' || section === 'item'),
    notes: [{ code: 'body-withdrawn', message }],
  };
}

/**
 * What to draw once the parts with these ids are lost, whatever the cause: a missing file, a
 * failed decode, a budget, a load still under way. Covered skin never outlives a cover.
 */
export function partsToDraw(
  plan: Pick<Plan, 'parts' | 'standby'>,
  lost: Iterable<string> = [],
  /** Why the cover counts as lost, for the note. */
  cause?: string,
): Drawn {
  const gone = new Set(lost);
  const parts = plan.parts.filter(({ id }) => !gone.has(id));
  const lostAs = (role: Part['censor']): Part | undefined =>
    plan.parts.find(({ id, censor }) => censor === role && gone.has(id));
  // A twin that already stands in has nothing behind it.
  const twin = lostAs('twin');
  if (twin) return withdrawCoveredSkin(parts, [], false, `${twin.component} was lost`);

  const cover = lostAs('cover');
  if (!cover || !plan.parts.some(({ censor }) => censor === 'covered')) return { parts, notes: [] };
  const whole = plan.standby.length > 0 && !plan.standby.some(({ id }) => gone.has(id));
  return withdrawCoveredSkin(
    parts,
    plan.standby,
    whole,
    cause ?? `the cover ${cover.component} was lost`,
  );
}
