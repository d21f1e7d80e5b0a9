import type { Picture } from '@v/renderer';

/** What the page sends back for a shot. */
export type RenderResult = Picture | { readonly error: string };
