import { defaultPerPage, entryOrders } from '@mailwarden/contracts';
import { listNames } from '@mailwarden/domain';
import { useSearchParams } from 'react-router';
import { z } from 'zod';

const viewSchema = z.object({
  list: z.enum(listNames).catch('block'),
  q: z.string().catch(''),
  order: z.enum(entryOrders).catch('newest'),
  page: z.coerce.number().int().min(1).max(1_000_000).catch(1),
  perPage: z.coerce.number().int().min(1).max(100).catch(defaultPerPage),
});
export type ListView = z.infer<typeof viewSchema>;

/**
 * The list's view state, kept in the URL. Any change other than paging returns to the first page.
 */
export function useListView(): [ListView, (change: Partial<ListView>) => void] {
  const [parameters, setParameters] = useSearchParams();
  const view = viewSchema.parse(Object.fromEntries(parameters));

  function change(changes: Partial<ListView>): void {
    const defaults = new Map(Object.entries(viewSchema.parse({})));
    const pairs = Object.entries({ ...view, page: 1, ...changes })
      .filter(([name, value]) => value !== defaults.get(name))
      .map(([name, value]) => [name, String(value)]);
    setParameters(Object.fromEntries(pairs), { replace: true });
  }
  return [view, change];
}
