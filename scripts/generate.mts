import { generateFrench } from './generate/french.mts';
import { generateSavedValidators } from './generate/saved.mts';
import { generateSchemas } from './generate/schemas.mts';
import { generateTypes } from './generate/types.mts';

generateSchemas();
generateFrench();
generateSavedValidators();
await generateTypes();
