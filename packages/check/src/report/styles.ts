export const STYLES = `
:root { color-scheme: light dark; --page: #f6f6f4; --card: #fff; --ink: #1c1d20; --soft: #61646c; --line: #e0e0dd;
  --error: #c22c2c; --warning: #976200; --info: #2f66b3; }
@media (prefers-color-scheme: dark) { :root { --page: #151619; --card: #1e2024; --ink: #e9e9e6; --soft: #9da0a8;
  --line: #32353b; --error: #ff8078; --warning: #e9b44c; --info: #86b4f5; } }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 40px 24px; max-width: 1040px; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 6px; font-size: 28px; }
h2 { margin: 36px 0 12px; font-size: 18px; }
p { margin: 6px 0; }
code, .place { font: 13px/1.5 ui-monospace, Consolas, monospace; }
.soft, .place, th, small { color: var(--soft); }
article, .scroll, details { margin: 10px 0; background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
article, details { padding: 12px 16px; }
article { border-left: 4px solid var(--tone); }
.error { --tone: var(--error); } .warning { --tone: var(--warning); } .info { --tone: var(--info); }
h3 { margin: 0; color: var(--tone); font-size: 15px; }
summary { cursor: pointer; }
article details { margin: 6px 0; padding: 0; border: 0; color: var(--soft); }
ul { margin: 4px 0 10px; padding-left: 18px; list-style: none; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 13px; overflow-wrap: normal; }
th, td { padding: 7px 12px; text-align: left; }
td { border-top: 1px solid var(--line); }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.clips { background: color-mix(in srgb, var(--error) 14%, transparent); font-weight: 600; }
small { display: block; font-weight: 400; }
`;
