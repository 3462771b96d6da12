import { generateFindingHelp } from './generate/finding-help.mts';
import { generateFrench } from './generate/french.mts';
import { generatePublishedSchemas } from './generate/published.mts';
import { generateSavedValidators } from './generate/saved.mts';
import { generateTypes } from './generate/types.mts';
import { generateValidators } from './generate/validators.mts';

generatePublishedSchemas();
generateValidators();
generateFrench();
generateFindingHelp();
generateSavedValidators();
await generateTypes();
