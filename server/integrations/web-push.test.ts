import { expect, test } from 'vitest';
import { isPushService } from './web-push.ts';

test.each([
  ['https://fcm.googleapis.com/fcm/send/abc', true],
  ['https://web.push.apple.com/abc', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/abc', true],
  ['https://wns2-bl2p.notify.windows.com/w/?token=abc', true],
  ['https://push.example.test/abc', true],
  ['https://push.example.test:8443/abc', false],
  ['http://fcm.googleapis.com/abc', false],
  ['https://fcm.googleapis.com:8443/abc', false],
  ['https://fcm.googleapis.com.example.test/abc', false],
  ['https://fcm.googleapis.com@example.test/abc', false],
  ['https://notpush.apple.com/abc', false],
  ['fcm.googleapis.com', false],
])('%s is a push service: %s', (endpoint, isOne) => {
  expect(isPushService(endpoint, 'https://push.example.test')).toBe(isOne);
});
