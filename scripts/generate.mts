import { generateFrench } from './generate/french.mts';
import { generateSchemas } from './generate/schemas.mts';
import { generateTypes } from './generate/types.mts';

generateSchemas();
generateFrench();
await generateTypes();
