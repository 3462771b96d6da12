import './controls.css';

export { Chip, Labeled, NumberInput, Select } from './inputs';
export { Button, Checkbox, TextInput } from './toolkit';
export { Icon, IconButton } from './icon';
