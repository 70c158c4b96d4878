import { createHash } from 'node:crypto';

export const styles = `
:root { color-scheme: light dark; --page: #f4f4f5; --card: #fff; --line: #e4e4e7; --text: #18181b;
  --muted: #52525b; --tone: #1d4ed8; --on-tone: #fff; }
.warning { --tone: #9a3412; }
.blocked { --tone: #b91c1c; }
@media (prefers-color-scheme: dark) {
  :root { --page: #09090b; --card: #18181b; --line: #3f3f46; --text: #fafafa; --muted: #a1a1aa;
    --tone: #93c5fd; --on-tone: #09090b; }
  .warning { --tone: #fdba74; }
  .blocked { --tone: #fca5a5; }
}
body { box-sizing: border-box; max-width: 38rem; margin: 0 auto; padding: 10vh 1rem 2rem;
  background: var(--page); color: var(--text); font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
header, footer { margin: 1rem .25rem; color: var(--muted); white-space: pre-wrap; }
footer { font-size: .875rem; }
main { padding: 1.5rem 1.75rem; background: var(--card); border: 1px solid var(--line);
  border-top: 4px solid var(--tone); border-radius: .5rem; }
h1 { margin: 0; color: var(--tone); font-size: 1.375rem; line-height: 1.3; }
p { margin: .75rem 0 0; }
dl { margin: 1.25rem 0 0; padding: .75rem 1rem; background: var(--page); border-radius: .375rem; }
dt { color: var(--muted); font-size: .875rem; }
dd { margin: 0; font-family: ui-monospace, monospace; font-weight: 600; }
dd + dd { color: var(--muted); font-size: .8125rem; font-weight: 400; }
form { display: flex; flex-wrap: wrap; gap: .75rem; margin-top: 1.5rem; }
button { min-height: 2.75rem; padding: 0 1rem; background: none; color: inherit; border: 1px solid var(--muted);
  border-radius: .375rem; font: inherit; font-weight: 500; cursor: pointer; }
button[value=isolate] { background: var(--tone); color: var(--on-tone); border-color: var(--tone); }
button:focus-visible { outline: 2px solid var(--tone); outline-offset: 2px; }
`;

const stylesHash = createHash('sha256').update(styles).digest('base64');

/** It has no `form-action`, which browsers would hold against the redirect that "continue" ends in. */
export const contentSecurityPolicy = `default-src 'none'; style-src 'sha256-${stylesHash}'; base-uri 'none'; frame-ancestors 'none'`;
