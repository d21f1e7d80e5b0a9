export { MissingResource, type TraceStep, Tracer as Trail } from './tracer.js';
