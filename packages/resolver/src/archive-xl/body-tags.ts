import type { EntityComponent } from '@v/formats';
import { MORPH_COMPONENT } from '@v/formats/internal';

export const BODY_TAG_PREFIX = 'Body:';

/** The body markers among components, the last first: a name, or a morph component's tag. */
export const bodyTagsOf = (components: readonly EntityComponent[]): string[] =>
  components
    .toReversed()
    .flatMap(({ name, className, tags }) => [name, ...(className === MORPH_COMPONENT ? tags : [])])
    .filter((text) => text.startsWith(BODY_TAG_PREFIX));
