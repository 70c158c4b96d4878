import modules from './.dependency-cruiser.js';

// A run of its own, since tests may import across folders and a folder rule cannot leave them out.

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    {
      name: 'no-folder-cycles',
      severity: 'error',
      scope: 'folder',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    ...modules.options,
    exclude: { path: '^apps/[^/]+/(dist|bin)/|node_modules|\\.test\\.tsx?$|/testing/' },
  },
};
