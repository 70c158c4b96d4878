import { z } from 'zod';

// Imported before any schema is built. The page's policy forbids `eval`, which zod would try.
z.config({ jitless: true });
