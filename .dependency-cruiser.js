const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const tests = '\\.test\\.tsx?$|/testing/';
const npm = (...names) => `node_modules/(${names.join('|')})/`;

/** Which other packages each package may import. */
const layers = {
  validation: [],
  contracts: ['validation'],
  locales: ['validation', 'contracts'],
  analysis: ['validation'],
  server: ['contracts'],
};

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('packages-import-no-app', { path: '^packages/' }, { path: '^apps/' }),
    ...Object.entries(layers).map(([name, allowed]) =>
      forbid(
        `${name}-imports-downwards`,
        { path: `^packages/${name}/`, pathNot: tests },
        { path: '^packages/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
      ),
    ),
    forbid(
      'only-the-cli-imports-apps',
      { path: '^apps/([^/]+)/', pathNot: '^apps/cli/' },
      { path: '^apps/', pathNot: '^apps/$1/' },
    ),
    forbid(
      'no-test-code-in-the-product',
      { path: '^(apps|packages)/', pathNot: tests },
      { path: tests },
    ),
    forbid(
      'browser-safe',
      { path: '^(apps/web/src|packages/(validation|contracts|locales))/', pathNot: tests },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'web-imports-no-server-code',
      { path: '^apps/web/' },
      { path: '^packages/(server|analysis)/' },
    ),
    forbid(
      'analysis-has-no-network',
      { path: '^packages/analysis/' },
      { path: `^(node:)?(dgram|dns|http|https|http2|tls)$|${npm('undici', 'pg', 'kysely')}` },
    ),
    forbid('gateway-has-no-database', { path: '^apps/gateway/' }, { path: npm('pg', 'kysely') }),
    forbid(
      'web-features-stand-alone',
      { path: '^apps/web/src/features/([^/]+)/' },
      { path: '^apps/web/src/(app|features)/', pathNot: '^apps/web/src/features/$1/' },
    ),
    forbid(
      'web-shared-is-the-base',
      { path: '^apps/web/src/shared/' },
      { path: '^apps/web/src/(app|features)/' },
    ),
    forbid(
      'service-platform-is-the-base',
      { path: '^apps/service/src/(platform|mailbox)/', pathNot: tests },
      { path: '^apps/service/src/features/' },
    ),
    forbid(
      'only-stores-hold-sql',
      { path: '^apps/service/src/', pathNot: `store\\.ts$|/platform/|${tests}` },
      { path: npm('kysely', 'pg', 'pg-boss') },
    ),
    forbid(
      'only-mailbox-knows-mail-systems',
      { path: '^apps/service/src/', pathNot: `/mailbox/|${tests}` },
      { path: npm('imapflow', '@googleapis/gmail') },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^apps/[^/]+/(dist|bin)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
