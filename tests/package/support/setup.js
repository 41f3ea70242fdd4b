import { configure } from 'tablewash';
import { inject } from 'vitest';

configure({ threads: inject('threads') });
