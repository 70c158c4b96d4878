import { createStore } from '../../../shared/storage/store.ts';

export const openDialog = createStore<'palette' | 'shortcuts' | null>(null);
