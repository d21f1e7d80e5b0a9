/** The hair that a hat brings in place of V's own. */
export interface HatHair {
  /** The record's `hairSkinnedMeshComponents`. */
  readonly components: readonly string[];
  /** V's hair colour, such as `brown_liquorice`. Empty when she has none. */
  readonly color: string;
}

/** `brown_liquorice__01` and `05_brown_liquorice` are both `brown_liquorice`. */
const colorOf = (appearance: string): string => appearance.replace(/^\d+_|__\d+$/g, '');

/** A hair mesh's appearance in V's colour. One that is numbered like the `written` one comes first. */
export function hairAppearance(names: readonly string[], color: string, written: string): string {
  const inColor = names.filter((name) => colorOf(name) === color);
  const sibling = written.replace(colorOf(written), color);
  return inColor.find((name) => name === sibling) ?? inColor.at(0) ?? written;
}
