import { listed } from '@v/body-plan/internal';

/** The first few names, and how many more there are. */
export const listNames = (names: readonly string[]): string => listed(names, 4);
