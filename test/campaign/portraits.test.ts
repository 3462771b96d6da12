import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dataUri, imageType } from '../../src/campaign/images/format';
import { imageUri, readPortraits } from '../../src/campaign/images/read';
import { Library } from '../../src/campaign/library';
import { applyEdits } from '../../src/campaign/ranges';
import { refresh } from '../../src/campaign/refresh';
import { openFolder } from '../../src/campaign/scan';
import { portraitOnDisk } from '../../src/cli/portraits';
import { portraitLinks } from '../../src/language/portrait-links';
import { disk, toPath } from '../../src/node/disk';
import { folderWith, paravent } from '../support/cli';
import { png, uriOf } from '../support/images';

const ANA = 'pj/ana.character.yaml';
const ana = (portrait) => `name: Ana\nlife: 20\nportrait: ${portrait}\n`;
const padded = (size) => Buffer.concat([png()], size);

/** A campaign on the disk, with an image beside it. `looked` lists all that was asked of the disk since it was read. */
async function opened(files, prepare = undefined) {
  const inside = Object.entries({ 'paravent.yaml': 'system: forum-d100\n', ...files });
  const outer = folderWith({
    'dehors/ana.png': png(9),
    ...Object.fromEntries(inside.map(([path, content]) => [`campagne/${path}`, content])),
  });
  const native = (path) => join(outer, 'campagne', path);
  prepare?.(native);
  const [root, library, looked] = [toPath(native('')), new Library(), []];
  await openFolder(library, disk, root);
  const campaign = library.campaigns()[0];
  const watched = Object.fromEntries(
    Object.entries(disk).map(([name, call]) => [name, (path, limit) => (looked.push(path), call(path, limit))]),
  );
  const read = () => readPortraits(campaign, watched);
  await read();
  const sheet = (name) => campaign.find('character', 'forum-d100', name);
  return {
    ...{ library, campaign, root, native, looked, read, sheet },
    findings: (path = ANA) => library.findings(`${root}/${path}`),
    shown: (name = 'Ana') => portraitOnDisk(campaign, campaign.character(sheet(name))),
    /** As the editor does when its watcher names these paths. Gives the files whose findings changed. */
    async changed(...paths) {
      library.takeChanges();
      const whole = paths.map((path) => `${root}/${path}`);
      await refresh(library, disk, whole);
      for (const path of whole) library.touch(path);
      await read();
      return library.takeChanges().map((path) => path.slice(root.length + 1));
    },
  };
}

describe('A portrait is found', () => {
  test.each([
    ['ana.png', 'pj/ana.png'],
    ['./images//ana.png', 'pj/images/ana.png'],
    ['../images/ana.png', 'images/ana.png'],
    ['..\\Mes images\\Ana la rousse (2).png', 'Mes images/Ana la rousse (2).png'],
    ['../IMAGES/Ana.PNG', 'images/ana.png'],
    ['Ysée.png', 'pj/Ysée.png'.normalize('NFD')],
    ['Ysée.png'.normalize('NFD'), 'pj/Ysée.png'],
    ['"ana #2.png "', 'pj/ana #2.png'],
    ['100%.png', 'pj/100%.png'],
    ['ana', 'pj/ana'],
    ['007', 'pj/007'],
    ['ana.jpg', 'pj/ana.jpg'],
  ])('as %s, at %s.', async (written, path) => {
    const { findings, shown } = await opened({ [ANA]: ana(written), [path]: png() });
    expect(findings()).toEqual([]);
    expect(await shown()).toBe(uriOf(png()));
  });

  test('in a folder that git ignores, and at exactly 5 MB.', async () => {
    const files = { [ANA]: ana('../images/ana.png'), '.gitignore': 'images/', 'images/ana.png': padded(5_000_000) };
    const { findings, shown } = await opened(files);
    expect(findings()).toEqual([]);
    expect((await shown()) === uriOf(padded(5_000_000))).toBe(true);
  });

  test('from the sheet that wrote it, by its variants.', async () => {
    const { shown, findings } = await opened({
      [ANA]: ana('ana.png'),
      'pj/ana.png': png(1),
      'pnj/loin/ana.png': png(2),
      'pnj/loin/autres.character.yaml': [
        '- { name: Sosie, extends: Ana }',
        '- { name: Ombre, extends: Sosie }',
        '- { name: Rivale, extends: Ana, portrait: ana.png }',
        '- { name: Masque, extends: Ana, portrait: aucun }',
      ].join('\n'),
    });
    expect(findings('pnj/loin/autres.character.yaml')).toEqual([]);
    expect(await Promise.all(['Ombre', 'Rivale', 'Masque'].map(shown))).toEqual([
      uriOf(png(1)),
      uriOf(png(2)),
      undefined,
    ]);
  });

  test('for a sheet with an error, and not for one that extends itself.', async () => {
    const { campaign, sheet } = await opened({
      [ANA]: `${ana('ana.png')}dodge: beaucoup\n---\nname: Boucle\nextends: Boucle\n`,
      'pj/ana.png': png(),
    });
    expect(campaign.character(sheet('Ana'))).toBeUndefined();
    expect(['Ana', 'Boucle'].map((name) => campaign.portraitOf(sheet(name))?.type)).toEqual(['image/png', undefined]);
  });

  test('and its path is a link to the file.', async () => {
    const { campaign, sheet, root } = await opened({ [ANA]: ana('ANA.png'), 'pj/ana.png': png() });
    const range = { start: 29, end: 36 };
    expect(portraitLinks({ campaign, file: sheet('Ana').file })).toMatchObject([{ range, path: `${root}/pj/ana.png` }]);
  });
});

describe('A portrait that cannot be shown', () => {
  const FILES = {
    'pj/faux.png': '<html><body>404</body></html>',
    'pj/vide.png': '',
    'pj/lourd.png': padded(5_000_001),
    'pj/album/x.png': png(),
  };
  const expectWarning = async (written, message, prepare = undefined) => {
    const { findings, sheet, campaign, shown, looked, root } = await opened({ [ANA]: ana(written), ...FILES }, prepare);
    const [found, ...others] = findings();
    expect(others).toEqual([]);
    expect(found).toMatchObject({ code: 'bad-portrait', severity: 'warning', message: expect.stringMatching(message) });
    expect(sheet('Ana').file.text.slice(found.range.start, found.range.end)).toBe(written);
    expect(campaign.character(sheet('Ana')).sheet.life).toBe(20);
    expect(await shown()).toBeUndefined();
    expect(looked.filter((path) => !`${path}/`.startsWith(`${root}/`) || /\.\.|\/lien\//.test(path))).toEqual([]);
  };

  test.each([
    ['absente.png', /^There is no image at “absente.png”\. The path starts from the folder of this sheet/],
    ['faux.png/dedans.png', /^There is no image/],
    ['../../dehors/ana.png', /is outside the campaign/],
    ['album/../../../dehors/ana.png', /is outside the campaign/],
    ['..\\..\\dehors\\ana.png', /is outside the campaign/],
    ['/home/moi/ana.png', /is a full path/],
    ['~/ana.png', /is a full path/],
    ['C:\\Users\\Moi\\ana.png', /is a full path/],
    ['\\\\serveur\\partage\\ana.png', /is a full path/],
    ['file:///home/moi/ana.png', /is a full path/],
    ['https://example.invalid/ana.png', /is a web address/],
    ['www.example.invalid/ana.png', /is a web address/],
    ['data:image/png;base64,AAAA', /is a web address/],
    ['album', /is a folder/],
    ['..', /is a folder/],
    ['faux.png', /is not a PNG, JPEG/],
    ['vide.png', /is not a PNG, JPEG/],
    ['ana.character.yaml', /is not a PNG, JPEG/],
    ['lourd.png', /is over the 5 MB/],
  ])('is a warning on %s, and the sheet still plays.', (written, message) => expectWarning(written, message));

  test.skipIf(process.platform === 'win32').each([
    ['lien.png', '../../dehors/ana.png', 'pj/lien.png'],
    ['lien/ana.png', '../../dehors', 'pj/lien'],
    ['lien.png', 'nulle-part.png', 'pj/lien.png'],
  ])('is a warning on %s, a link to %s.', (written, target, link) =>
    expectWarning(written, /goes through a symbolic link/, (native) => symlinkSync(target, native(link))),
  );

  test('is reported where it is written, and breaks nobody even as an error.', async () => {
    const { findings, campaign, sheet } = await opened({
      'paravent.yaml': 'system: forum-d100\nseverity: { bad-portrait: error }\n',
      [ANA]: ana('absente.png'),
      'sosie.character.yaml': 'name: Sosie\nextends: Ana\n',
    });
    expect([findings().map(({ severity }) => severity), findings('sosie.character.yaml')]).toEqual([['error'], []]);
    expect(['Ana', 'Sosie'].flatMap((name) => campaign.problems(sheet(name)))).toEqual([]);
  });

  test.each(['images/Ysée.jpg', 'ysee', 'images/Ys%C3%A9e.jpg', '../images/Yzée.jpg', 'C:\\Users\\Moi\\Ysée.png'])(
    'has a fix from %s to the image of that name.',
    async (written) => {
      const { findings } = await opened({ [ANA]: ana(written), 'images/Ysée.jpg': png(), 'images/morvax.png': png() });
      const [{ message, fixes }] = findings();
      expect(message).toContain('Did you mean “../images/Ysée.jpg”?');
      expect(applyEdits(ana(written), fixes[0].edits)).toBe(ana('"../images/Ysée.jpg"'));
    },
  );
});

describe('As the disk changes', () => {
  test('the finding follows the image being added, spoiled, renamed and deleted.', async () => {
    const { findings, native, changed, shown } = await opened({ [ANA]: ana('../images/ana.png') });
    const step = async (change, ...paths) => {
      change();
      expect(await changed(...paths)).toEqual([ANA]);
      return findings()[0]?.message;
    };
    const write = (content) => () => writeFileSync(native('images/ana.png'), content);
    const move = (from, to) => () => renameSync(native(from), native(to));
    mkdirSync(native('images'));
    expect(await step(write(png()), 'images')).toBeUndefined();
    expect(await step(write('texte'), 'images/ana.png')).toMatch(/is not a PNG/);
    expect(await step(write(png(2)), 'images/ana.png')).toBeUndefined();
    expect(await shown()).toBe(uriOf(png(2)));
    expect(await step(move('images', 'art'), 'images', 'art')).toMatch(/Did you mean “..\/art\/ana.png”/);
    expect(await step(() => rmSync(native('art/ana.png')), 'art/ana.png')).toMatch(/The path starts from/);
  });

  test('a keystroke or another file reads no image, and a new image has no sheet checked again.', async () => {
    const { library, root, looked, read, changed, native, campaign, sheet } = await opened({
      [ANA]: ana('ana.png'),
      'pj/ana.png': png(),
    });
    looked.length = 0;
    library.edit(`${root}/${ANA}`, `${ana('ana.png')}xp: 3\n`);
    expect(await read()).toBe(false);
    await changed('pj/autre.png');
    expect(looked).toEqual([]);

    const [character, image] = [campaign.character(sheet('Ana')), campaign.portraitOf(sheet('Ana'))];
    writeFileSync(native('pj/ana.png'), png(2));
    expect(await imageUri(image, disk.read), 'Bytes that were not checked are not given out.').toBeUndefined();
    await changed('pj/ana.png');
    expect(campaign.portraitOf(character).id).not.toBe(image.id);
    expect(campaign.character(sheet('Ana'))).toBe(character);
  });

  test('the list of images holds those of this campaign that are not ignored.', async () => {
    const images = ['pj/b.JPG', 'pj/A.webp', 'cartes/temple.svg', 'pj/._b.JPG', 'brouillons/c.png', 'suite/d.png'];
    const { campaign, sheet, native, changed } = await opened({
      'paravent.yaml': 'system: forum-d100\nignore: [brouillons/]\n',
      'suite/paravent.yaml': 'system: saga\n',
      [ANA]: ana('non'),
      ...Object.fromEntries(images.map((path) => [path, png()])),
    });
    expect(campaign.findings(sheet('Ana').file)).toEqual([]);
    expect(campaign.imagesFrom(sheet('Ana').file)).toEqual(['A.webp', 'b.JPG', '../cartes/temple.svg']);
    rmSync(native('suite/paravent.yaml'));
    renameSync(native('pj/A.webp'), native('pj/a.webp'));
    rmSync(native('cartes'), { recursive: true });
    await changed('suite/paravent.yaml', 'pj/a.webp', 'cartes');
    expect(campaign.imagesFrom(sheet('Ana').file)).toEqual(['a.webp', 'b.JPG', '../suite/d.png']);
  });
});

test.each([
  ['\xff\xd8\xff\xe0\0\x10JFIF', 'image/jpeg'],
  ['GIF89a\x01\0', 'image/gif'],
  ['RIFF\n\0\0\0WEBPVP8 ', 'image/webp'],
  ['\0\0\0\x1cftypavif\0\0\0\0mif1', 'image/avif'],
  ['\0\0\0\x1cftypmif1\0\0\0\0mif1avif', 'image/avif'],
  ['\xef\xbb\xbf<?xml version="1.0"?>\r\n<!-- <b> -->\n<!DOCTYPE svg [<!ENTITY a "b">]>\n<svg\n>', 'image/svg+xml'],
  ['RIFF\n\0\0\0WAVEfmt ', undefined],
  ['\0\0\0\x18ftypheic\0\0\0\0mif1heic', undefined],
  ['<!DOCTYPE html><html><svg></svg></html>', undefined],
  ['%PDF-1.7', undefined],
])('A file that starts with %j is of type %s.', (start, type) => {
  expect(imageType(Buffer.from(start, 'latin1'))).toBe(type);
});

test('A data address holds every byte.', () => {
  const bytes = Uint8Array.from({ length: 30_001 }, (_, index) => index * 7);
  expect(dataUri('image/png', bytes)).toBe(uriOf(bytes));
});

test('`validate` reports a portrait in either language, and fails on it only with --strict.', async () => {
  const cwd = folderWith({
    'paravent.yaml': 'system: forum-d100\n',
    [ANA]: `${ana('ana.png')}---\nname: Bo\nlife: 9\nportrait: bo.png\n`,
    'pj/ana.png': png(),
    'pj/bo.png': 'texte',
  });
  const { status, stdout } = await paravent(['validate', '--json', ANA], { cwd });
  expect(status).toBe(0);
  expect(JSON.parse(stdout).findings).toMatchObject([{ code: 'bad-portrait', file: ANA, line: 7, column: 11 }]);
  expect(await paravent(['validate', '--strict', '--lang', 'fr'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('n’est pas une image'),
  });
});
