/** The preview tells the manager its theme, which the toolbar or the room's own button has set. */
export const THEME_CHANGED = 'vbody/theme-changed';
