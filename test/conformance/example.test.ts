import runes from '../../examples/runes/index.js';
import { conformance } from './suite.ts';

conformance(runes);
