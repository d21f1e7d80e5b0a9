declare module '@arkntools/unity-js-tools-wasm/index.browser.js' {
  import * as codec from '@arkntools/unity-js-tools-wasm';
  export default codec;
}
