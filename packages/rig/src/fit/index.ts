export type {
  FitChunk,
  FitLayer,
  FitNote,
  FitNoteCode,
  FitResult,
  FittedChunk,
  FittedLayer,
  Triangles,
} from './layers.js';
