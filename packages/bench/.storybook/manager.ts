import { addons } from 'storybook/manager-api';
import { create, getPreferredColorScheme, type ThemeVars } from 'storybook/theming';
import { THEME_CHANGED } from './theme-event.ts';

const COLORS = {
  light: { accent: '#08756f', page: '#f6f7f9', panel: '#ffffff', line: '#e0e4ea' },
  dark: { accent: '#2aa89c', page: '#0f1115', panel: '#171a20', line: '#272c35' },
};

function themeFor(base: keyof typeof COLORS): ThemeVars {
  const colors = COLORS[base];
  return create({
    base,
    brandTitle: 'vbody bench',
    brandUrl: './',
    brandTarget: '_self',
    colorPrimary: colors.accent,
    colorSecondary: colors.accent,
    barSelectedColor: colors.accent,
    barHoverColor: colors.accent,
    barBg: colors.panel,
    appBg: colors.page,
    appContentBg: colors.panel,
    appPreviewBg: colors.page,
    appBorderColor: colors.line,
    appBorderRadius: 7,
  });
}

addons.register('vbody/theme', (api) => {
  api.on(THEME_CHANGED, (base) => api.setOptions({ theme: themeFor(base) }));
});

addons.setConfig({
  theme: themeFor(getPreferredColorScheme()),
  layout: { navSize: 250 },
  // The room has keys of its own.
  ui: { enableShortcuts: false },
  toolbar: { zoom: { hidden: true } },
});
