export { decodeTexture, type Pixels } from './texture/decode-texture.js';
