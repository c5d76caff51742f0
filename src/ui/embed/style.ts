export const STYLE = `
:host { display: inline-grid; width: 400px; max-width: 100%; height: 300px; vertical-align: top; }
:host([hidden]) { display: none; }
.frame {
  --board: #fbfbfd; --panel: #fff; --line: #e2e2ea; --text: #1c1c28; --accent-text: #5040d0; --outside: var(--line);
  display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); min-height: 0; overflow: hidden;
  border: 1px solid var(--line); border-radius: 10px;
  background: var(--board); color: var(--text); font: 13px system-ui, sans-serif;
}
@media (prefers-color-scheme: dark) {
  .frame { --board: #111118; --panel: #1f1f2b; --line: #333344; --text: #ececf4; --accent-text: #b9b0ff; }
}
canvas, iframe { width: 100%; height: 100%; min-height: 0; border: 0; }
canvas { cursor: grab; touch-action: pan-y; }
p { margin: auto; padding: 16px; overflow-wrap: anywhere; }
.bar { display: flex; flex-wrap: wrap; align-items: center; border-top: 1px solid var(--line); background: var(--panel); }
button, a { display: grid; place-items: center; height: 36px; padding: 0 9px; border: 0; background: none; color: inherit; cursor: pointer; }
button:hover { background: var(--line); }
a { margin-left: auto; color: var(--accent-text); }
span { padding: 0 6px; font-variant-numeric: tabular-nums; }
svg { width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
`
