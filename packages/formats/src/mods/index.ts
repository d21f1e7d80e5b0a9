export { MAX_YAML_BYTES } from './control-text.js';
export {
  ControlFileError,
  type FileProblemKind,
  type LineProblem,
  type ProblemFields,
  type ProblemKind,
} from './problem.js';
export { readMo2Modlist, readModlist } from './read-modlist.js';
export { readTweakFile, TweakEntry, type TweakFile } from './tweaks/read-tweak-file.js';
export { readTweakSource, type TweakSourceFile } from './tweaks/read-tweak-source.js';
export { readXl } from './xl/read-xl.js';
export type {
  XlAnimation,
  XlChunkRule,
  XlFile,
  XlFix,
  XlLocalization,
  XlMapping,
  XlPatch,
  XlTagOverride,
  XlText,
} from './xl/xl-file.js';
export { readYaml, type YamlOptions } from './yaml/read-yaml.js';
export {
  yamlBoolean,
  yamlField,
  yamlFloat,
  yamlInteger,
  yamlText,
  type YamlList,
  type YamlMap,
  type YamlNode,
  type YamlNull,
  type YamlPair,
  type YamlScalar,
} from './yaml/yaml-node.js';
