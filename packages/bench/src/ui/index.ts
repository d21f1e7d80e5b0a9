import './tokens.css';
import './controls.css';

export { html, nothing, render, type TemplateResult } from 'lit-html';
export * from './controls.js';
export * from './living-element.js';
export * from './stage.js';
export * from './table.js';
export * from './theme.js';
export * from './wording.js';
