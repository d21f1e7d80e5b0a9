export { type Call, MAX_UPLOAD_BYTES, type Opening } from './api.js';
export { type EngineServer, serveEngine } from './serve-engine.js';
export type { Mounted, Sources } from './sources.js';
