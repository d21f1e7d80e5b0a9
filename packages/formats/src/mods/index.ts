export { readMo2Modlist, readModlist } from './read-modlist.js';
export { readTweakFile, TweakEntry, type TweakFile } from './read-tweak-file.js';
export { readXl } from './read-xl.js';
export { MAX_YAML_BYTES, readYaml, type YamlOptions } from './read-yaml.js';
export type * from './xl-file.js';
export * from './yaml-node.js';
