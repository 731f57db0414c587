// Lets Node run the source. Unlike `--import tsx`, this works in the solver's thread too.
import {register} from 'tsx/esm/api';

register();
