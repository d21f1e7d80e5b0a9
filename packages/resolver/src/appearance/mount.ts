import type { EntityComponent, ComponentSlot } from '@v/formats';
import type { PartMount } from './resolved-component.js';

/** A slot by its component and name; any component will do when that one has none. */
export function findSlot(
  components: readonly EntityComponent[],
  { bindName, slotName }: Pick<PartMount, 'bindName' | 'slotName'>,
): ComponentSlot | undefined {
  const slotsOf = (owners: readonly EntityComponent[]): ComponentSlot | undefined =>
    owners.flatMap(({ slots }) => slots ?? []).find((slot) => slot.slotName === slotName);
  return slotsOf(components.filter(({ name }) => name === bindName)) ?? slotsOf(components);
}

/** Where a mesh component with no skinning hangs, as far as its own appearance tells. */
export function mountOf(
  component: EntityComponent,
  siblings: readonly EntityComponent[],
): PartMount | undefined {
  const { parentTransform, localTransform, drawable } = component;
  if (drawable?.skinning !== undefined) return undefined;
  const { bindName = '', slotName = '' } = parentTransform ?? {};
  if (!slotName && !localTransform && !drawable?.visualScale) return undefined;
  const slot = findSlot(siblings, { bindName, slotName });
  const placements = [slot, localTransform].flatMap((one) =>
    one ? { position: one.position, orientation: one.orientation } : [],
  );
  return {
    bindName,
    slotName,
    placements,
    ...(slot && { bone: slot.boneName }),
    ...(drawable?.visualScale && { scale: drawable.visualScale }),
  };
}
