export { SAMPLE_OUTFIT, SAMPLE_SAVE, sampleItem } from './names.js';
export { sampleFiles, sampleInstall, type SampleInstall } from './sample-files.js';
