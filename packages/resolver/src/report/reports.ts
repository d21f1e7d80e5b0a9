import type { Note } from '../notes.js';
import type { TraceStep } from '../tracer.js';

export interface Explanation {
  readonly kind: 'record' | 'option' | 'path' | 'part' | 'morph';
  readonly subject: string;
  readonly steps: readonly TraceStep[];
  readonly notes: readonly Note[];
}
