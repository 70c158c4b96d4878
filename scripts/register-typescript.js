// Preloaded with `--import` wherever the sources run unbuilt. Unlike `--import tsx`, it also
// takes effect in worker threads, which inherit it.
import { register } from 'tsx/esm/api';

register();
