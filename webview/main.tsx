import './styles/theme.css';
import './styles/frame.css';
import './parts/parts.css';
import { render } from 'preact';
import { setLanguage } from '../src/text/translate';
import { Players } from './players/players';
import { Table } from './table';

const { lang, dataset } = document.documentElement;
setLanguage(lang);
render(dataset['audience'] === 'players' ? <Players /> : <Table />, document.body);
