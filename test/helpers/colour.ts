import chalk from 'chalk';

// Import this first: the screens read it as they load.
chalk.level = 2;
