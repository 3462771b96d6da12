import './styles/theme.css';
import './styles/frame.css';
import './parts/parts.css';
import { render } from 'preact';
import { setLanguage } from '../src/text/translate';
import { Players } from './players/players';
import { SheetFile } from './sheet-file';
import { Table } from './table';

const { lang, dataset } = document.documentElement;
setLanguage(lang);
const Page = { players: Players, 'sheet-file': SheetFile }[dataset['audience'] ?? ''] ?? Table;
render(<Page />, document.body);
