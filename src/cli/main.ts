// Each entry is a bundle of its own. `validate` runs at every commit, and would spend longer loading the other
// subcommands than checking a small campaign.
void (process.argv[2] === 'validate' ? import('./entries/validate') : import('./entries/all'));
