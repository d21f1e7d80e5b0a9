/** A name as a label: `01_ca_pale` is "Pale", and `olive_drab` is "Olive drab". */
export function titleOf(name: string): string {
  const words = name.replace(/^\d+_(?:ca_|bl_)?/, '').replaceAll('_', ' ');
  return words[0].toUpperCase() + words.slice(1);
}
