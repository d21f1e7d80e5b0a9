/**
 * What a package holds that no bundler can see, such as what its WebAssembly was compiled from,
 * with the file in `texts/` that holds its licence. The version is in the key so that an upgrade is
 * looked at: `strings` on a module shows its libraries.
 */
export const COMPILED_IN = {
  'libarchive-wasm@1.2.0': {
    'libarchive 3.7.7': 'libarchive',
    'zlib 1.3.1': 'zlib',
    'bzip2 1.0.8': 'bzip2',
    'liblzma 5.6.4': 'liblzma',
    'The Emscripten runtime and musl': 'emscripten',
  },
  // ooz itself is under the package's own licence.
  'ooz-wasm@2.0.0': {
    'The Emscripten runtime and musl': 'emscripten',
  },
  '@arkntools/unity-js-tools-wasm@3.2.0': {
    'texture2ddecoder 0.0.5': 'apache-2.0',
    'lz4_flex 0.11.3': 'lz4_flex',
    'lzma-rs 0.3.0': 'lzma-rs',
    "Rust's standard library, dlmalloc and wasm-bindgen": 'apache-2.0',
  },
  'storybook@10.6.5': { 'The Nunito Sans typeface': 'nunito-sans' },
};
