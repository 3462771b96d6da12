export { Library } from '../../src/campaign/library';
export { LanguageService } from '../../src/language/service';
