import { branchOf, means } from '../../src/campaign/schema';
import { campaignData, campaignFrom } from './campaigns';
import { ANY, ITEM } from './fields';
import { holdersOf, probesOf, SETTINGS } from './probes';
import { SHOWS_IN } from './results';

/** The entry whose key is the longest end of `path`. A key that starts with the technique's use wins. */
function lookUp(table, { use }, path) {
  for (let start = 0; start < path.length; start++) {
    const end = path.slice(start).join('.');
    const entry = table[`${use} ${end}`] ?? table[end];
    if (entry) return entry;
  }
  return undefined;
}

/** Makes the maps and lists on the way to a field. Gives the last of them, and the field's key in it. */
function reach(data, context, path) {
  let [holder, key] = [data, path[0]];
  for (const [index, step] of path.slice(1).entries()) {
    const isList = step === ITEM;
    if (typeof holder[key] !== 'object' || Array.isArray(holder[key]) !== isList) {
      const start = lookUp(holdersOf(context.system), context, path.slice(0, index + 1));
      holder[key] = isList ? [] : structuredClone(start ?? {});
    }
    holder = holder[key];
    key = isList ? 0 : step === ANY ? Object.keys(holder)[0] : step;
  }
  return [holder, key];
}

/** The other values that a schema suggests by itself. */
function otherValues(field, now = field.default) {
  const schema = branchOf(field, 'scalar') ?? field;
  if (schema.enum) return schema.enum.filter((value) => value !== now);
  if (schema.type === 'boolean') return [!now];
  if (means(field, 'formula') || means(field, 'roll')) return now === undefined ? [7] : [`3 + ${now}`];
  if (schema.type !== 'integer' && schema.type !== 'number') return [];
  const current = typeof now === 'object' ? (now.current ?? now.max) : Number.parseInt(now);
  return [(current || 0) + 2];
}

function trialsOf(system, { path, schema, use }) {
  const [holder, key] = reach(campaignData(system, use), { system, use }, path);
  const suggested = otherValues(schema, holder[key]);
  return (lookUp(probesOf(system), { use }, path) ?? [{}]).flatMap((trial) =>
    'value' in trial ? trial : suggested.map((value) => ({ ...trial, value })),
  );
}

/** Most trials start from the same few campaigns. */
const started = new Map();

function startingCampaign(system, data) {
  const key = JSON.stringify(data);
  if (!started.has(key)) started.set(key, campaignFrom(system, data));
  return started.get(key);
}

function campaignsOf(system, { path, use }, trial) {
  const [, setting] = Object.entries(SETTINGS).find(([start]) => path.join('.').startsWith(start)) ?? [];
  return [false, true].map((isAfter) => {
    const data = campaignData(system, use);
    for (const [other, value] of Object.entries({ ...setting, ...trial.set })) {
      const [holder, key] = reach(data, { system, use }, other.split('.'));
      holder[key] = structuredClone(value);
    }
    const [holder, own] = reach(data, { system, use }, path);
    Object.assign(holder, structuredClone(trial.beside));
    if (isAfter || 'from' in trial) holder[trial.key ?? own] = isAfter ? trial.value : trial.from;
    return { ...(isAfter ? campaignFrom(system, data) : startingCampaign(system, data)), script: trial.script ?? [] };
  });
}

/** The findings by which a game says that it cannot use a value. Any other only shows that the probe is wrong. */
const VERDICTS = ['unused-field', 'game-rule', 'doubtful-value', 'missing-field'];

/** Why a trial fails, or `undefined` when its change shows where it must. */
function faultOf(system, field, trial) {
  const [before, after] = campaignsOf(system, field, trial);
  const { shows } = trial;
  if (shows !== 'findings') {
    const [earlier, found] = [before.findings(), after.findings()];
    const wrong = [...earlier, ...found].find(({ code }) => !VERDICTS.includes(code));
    if (wrong) return `the probe has an error: ${wrong.message}`;
    // A finding that was there before counts if it underlines a key on the way, as when a whole `effect` is of no use.
    const places = [...field.path.slice(1), ...Object.values(trial.beside ?? {})];
    const isNew = (one) => !earlier.some(({ message }) => message === one.message);
    if (found.some((one) => isNew(one) || places.includes(one.text))) return undefined;
  }
  return SHOWS_IN[shows ?? 'fight'](before, after) ? undefined : `nothing changes in the ${shows ?? 'fight'}`;
}

/** One line for each trial that fails. */
export function faultsOf(system, field, trials = trialsOf(system, field)) {
  const name = field.path.join('.') + (field.use ? ` (${field.use})` : '');
  if (trials.length === 0) return [`${name}: probes.ts has no probe for it`];
  return trials.flatMap((trial) => {
    const fault = faultOf(system, field, trial);
    return fault ? `${name} ${JSON.stringify({ ...trial.beside, [trial.key ?? 'value']: trial.value })}: ${fault}` : [];
  });
}
