import { defaultPerPage } from '@mailwarden/contracts';
import { useState } from 'react';

interface PagingState {
  input: { page: number; perPage: number };
  /** For `Paging`. */
  controls: PagingState['input'] & {
    onPageChange(page: number): void;
    onPerPageChange(perPage: number): void;
  };
}

/** The pages of a list inside a panel, which the URL does not hold. */
export function usePaging(): PagingState {
  const [input, setInput] = useState({ page: 1, perPage: defaultPerPage });
  return {
    input,
    controls: {
      ...input,
      onPageChange: (page) => setInput({ ...input, page }),
      onPerPageChange: (perPage) => setInput({ page: 1, perPage }),
    },
  };
}
