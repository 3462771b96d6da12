import { generateFrench } from './generate/french.mts';
import { generateSavedValidators } from './generate/saved.mts';
import { generateSchemas } from './generate/schemas.mts';
import { generateTypes } from './generate/types.mts';
import { generateValidators } from './generate/validators.mts';

generateSchemas();
generateValidators();
generateFrench();
generateSavedValidators();
await generateTypes();
