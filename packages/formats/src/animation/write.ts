export { writeAnimGraph } from './write-anim-graph.js';
export { writeAnimSet } from './write-anim-set.js';
export { writeRig } from './write-rig.js';
