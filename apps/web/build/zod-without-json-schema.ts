import type { Plugin } from 'vite';

const converterImport = /^import \{.*\} from "\.\.\/core\/to-json-schema\.js";$/m;
const converterHook = /^ *inst\._zod\.processJSONSchema = .*;$/gm;

const refusal = `
const createToJSONSchemaMethod = () => () => {
  throw new Error('The console is built without JSON Schema: see zod-without-json-schema.ts');
};
const createStandardJSONSchemaMethod = createToJSONSchemaMethod;`;

/**
 * Each zod schema can describe itself as JSON Schema, so no bundler can drop that code. Only the
 * servers use it, for OpenAPI. Parsing is untouched, and should zod change, the code merely stays.
 */
export const zodWithoutJsonSchema: Plugin = {
  name: 'zod-without-json-schema',
  apply: 'build',
  transform: {
    filter: { id: /\/zod\/v4\/classic\/schemas\.js$/ },
    handler: (code) => code.replace(converterImport, refusal).replace(converterHook, ''),
  },
};
