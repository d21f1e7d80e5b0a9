import './tokens.css';
import './controls.css';

export { html, nothing, render, type TemplateResult } from 'lit-html';
export {
  badge,
  button,
  type ButtonOptions,
  type Choice,
  field,
  icon,
  segments,
  select,
  slider,
  swatch,
  toggle,
  type Tone,
} from './controls.js';
export { livingElement, type Start } from './living-element.js';
export { createStage } from './stage.js';
export { type Column, table } from './table.js';
export {
  chooseTheme,
  currentTheme,
  onThemeChange,
  preferredTheme,
  setTheme,
  type Theme,
} from './theme.js';
export {
  counted,
  fileName,
  messageOf,
  millimetres,
  sentence,
  signed,
  spaced,
  squareCm,
} from './wording.js';
