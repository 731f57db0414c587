// Ink and chalk read these as they load, so this module is imported before either.
const {env} = process;

// There is a terminal, whatever these say. Ink would draw nothing, and chalk in no colour.
delete env['CI'];
delete env['CONTINUOUS_INTEGRATION'];

if (env['NO_COLOR']) env['FORCE_COLOR'] ??= '0';
