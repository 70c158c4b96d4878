import { expect, test } from 'vitest';
import { accessTable } from './access.ts';
import { operations } from './contract.ts';
import { roles } from './roles.ts';

const code = (names) => names.map((name) => `\`${name}\``).join(', ');

function describeRoles(allowed) {
  if (typeof allowed === 'string')
    return { anyone: 'no session needed', signedIn: 'any session' }[allowed];
  return allowed.length === roles.length ? 'every role' : code(allowed);
}

function row([permission, { roles: allowed, flags = [], addOn }]) {
  const guarded = [...operations].filter(([, operation]) => operation.permission === permission);
  const cells = [
    code([permission]),
    describeRoles(allowed),
    code(flags),
    code(addOn ? [addOn] : []),
    code(guarded.map(([name]) => name)),
  ];
  return `| ${cells.join(' | ')} |`;
}

const manual = `# Access

<!-- Written from the access table by \`npx vitest run access-manual --update\`. -->

A request is checked for a session, then flags, then role, then add-on. The first that fails is the
error: \`UNAUTHENTICATED\` (401), or \`FEATURE_DISABLED\`, \`ROLE_FORBIDDEN\` or \`ADD_ON_REQUIRED\` (403),
with the missing flag, permission or add-on as its \`reason\`.

The roles are ${code(roles)}.
An upstream's \`admin\` is \`administrator\`, and an unknown role is denied all that needs a role.
A permission without operations guards only a page.

| Permission | Roles | Flags | Add-on | Operations |
| --- | --- | --- | --- | --- |
${Object.entries(accessTable).map(row).join('\n')}
`;

test('the manual states the access table', async () => {
  await expect(manual).toMatchFileSnapshot('../../../docs/access.md');
});
