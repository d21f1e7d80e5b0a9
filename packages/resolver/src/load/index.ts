export { loadLooseFiles, type LooseOptions } from '../loose/load-loose-files.js';
export { projectAround } from '../loose/loose-depot.js';
