import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Address, networkAddress, publicAddress } from '../../src/server/address';
import { homeOf } from '../../src/server/home';
import { qrCode } from '../../src/server/qr-code';
import { folderWith } from '../support/cli';

it('links to the home router’s network, and not to a virtual one', () => {
  const on = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  expect(networkAddress({ lo: on('127.0.0.1', true), docker: on('172.17.0.1'), wifi: on('192.168.1.20') })).toBe(
    '192.168.1.20',
  );
  expect(networkAddress({ lo: on('127.0.0.1', true) })).toBeUndefined();
});

it('takes any address and this computer’s name once it is open to the network, and no other name', () => {
  const address = new Address('192.168.1.20', 7272);
  expect([address.reach, address.base.href]).toEqual(['network', 'http://192.168.1.20:7272/']);
  const hosts = ['10.0.0.2:7272', '[fe80::1]:7272', `${hostname()}.local`, 'elsewhere.example', undefined];
  expect(hosts.map((host) => address.knowsHost(host))).toEqual([true, true, true, false, false]);
});

it('ends a public address with a slash, and refuses what is none', () => {
  expect(publicAddress('https://table.example/jeu').href).toBe('https://table.example/jeu/');
  for (const text of ['table.example', 'ftp://table.example', 'https://table.example/#x'])
    expect(() => publicAddress(text)).toThrow('is not an address');
});

it('keeps no link inside the campaign', () => {
  const folder = folderWith({ 'campaign/paravent.yaml': '' });
  const homeIn = (state) => homeOf(join(folder, 'campaign'), { PARAVENT_HOME: join(folder, state) });
  expect(homeIn('campaign-state')).toContain('campaign-state');
  expect(() => homeIn('campaign/.state')).toThrow('inside the campaign');
});

it('draws a QR code with its margin and its three finder squares', () => {
  const { size, path } = qrCode('http://192.168.1.20:7272/#KzHhdUxD6f4p4ruYayjFQlI_');
  // Fifty bytes at level M take version 4, which has 33 modules a side.
  expect(size).toBe(33 + 2 * 4);
  for (const corner of ['M4 4h7', 'M30 4h7', 'M4 30h7']) expect(path).toContain(corner);
});
