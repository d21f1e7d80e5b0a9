import type { FitChunk } from '@v/fit';
import { offsetsOf } from '@v/fit/internal';

/** Whether garment support would move any of the chunks, by the fit's own rule. */
export const hasSupport = (chunks: readonly FitChunk[]): boolean => chunks.some(offsetsOf);
