import './styles/theme.css';
import './styles/frame.css';
import './parts/parts.css';
import { render } from 'preact';
import type { Audience } from '../src/table/protocol/wire';
import { setLanguage } from '../src/text/translate';
import { socket } from './host';
import { Players } from './players/players';
import { SheetFile } from './sheet-file';
import { Table } from './table';
// Last, since their styles override those of the shared components.
import { SeatPage } from './seat/seat-page';
import { Served } from './served';

const PAGES = { master: Table, players: Players, 'sheet-file': SheetFile, seat: SeatPage };

const { lang, dataset } = document.documentElement;
setLanguage(socket ? navigator.language : lang);
const Page = PAGES[(dataset['audience'] ?? 'master') as Audience];
render(socket ? <Served channel={socket} pages={PAGES} /> : <Page />, document.body);
