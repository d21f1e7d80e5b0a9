export * from './creator.js';
