import { afterEach } from 'vitest';
import { setLanguage } from '../../src/text/translate';

afterEach(() => setLanguage('en'));
