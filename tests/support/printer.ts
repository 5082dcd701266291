import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Worker } from 'node:worker_threads';

// Code page 850 from byte 0x80 on.
const CP850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

/** What a receipt may use, by its first two bytes, with its length. */
const commands = {
  '1004': ['status', 3],
  '1b40': ['reset', 2],
  '1c2e': ['single-byte', 2],
  '1b4d': ['font', 3],
  '1b45': ['bold', 3],
  '1b74': ['code-page', 3],
  '1d21': ['size', 3],
  '1d56': ['cut', 3],
};

/** GS v 0: a picture, as one text of `#` and spaces for each row of dots. */
function readRaster(bytes, position) {
  const [rowBytes, height] = [bytes.readUInt16LE(position + 4), bytes.readUInt16LE(position + 6)];
  const length = 8 + rowBytes * height;
  const bits = [...bytes.subarray(position + 8, position + length)].map((byte) => byte.toString(2).padStart(8, '0'));
  const dots = bits.join('').replaceAll('0', ' ').replaceAll('1', '#');
  return { length, rows: dots.match(new RegExp(`.{${rowBytes * 8}}`, 'g')) };
}

/** Reads ESC/POS as a printer would, and throws on any command that a receipt has no business sending. */
function decodeEscPos(bytes) {
  const seen = [];
  const pictures = [];
  let text = '';
  let codePage = 0;
  for (let position = 0; position < bytes.length; position++) {
    const byte = bytes[position];
    if (byte === 0x0d) continue;
    if (byte >= 0x80) text += codePage === 2 ? CP850[byte - 0x80] : '\ufffd';
    else if (byte >= 0x20 || byte === 0x0a) text += String.fromCharCode(byte);
    else {
      const start = Buffer.from(bytes.subarray(position, position + 2)).toString('hex');
      if (start === '1d76') {
        const { length, rows } = readRaster(bytes, position);
        pictures.push(rows);
        position += length - 1;
        continue;
      }
      if (!commands[start]) throw new Error(`Unexpected printer command ${start}`);
      const [name, length] = commands[start];
      if (name === 'code-page') codePage = bytes[position + 2];
      if (name === 'cut') text += '✂';
      seen.push(name);
      position += length - 1;
    }
  }
  return { commands: seen, pictures, lines: text.split('\n'), text: text.replace(/\s+/g, ' ').trim() };
}

const statusBytes = {
  ready: [0x16, 0x12, 0x12],
  'paper-low': [0x16, 0x12, 0x1e],
  'paper-out': [0x1e, 0x32, 0x7e],
  'cover-open': [0x1e, 0x16, 0x12],
  jammed: [0x1e, 0x52, 0x12],
  silent: [],
};

/** A thermal printer on loopback. Set `state` to a key above, or to `resets` for one that drops each receipt. */
export async function startPrinter() {
  const connections = [];
  const server = createServer((socket) => {
    const chunks = [];
    connections.push(chunks);
    socket.on('error', () => socket.destroy());
    socket.on('data', (chunk: Buffer) => {
      const isQuestion = chunk[0] === 0x10;
      if (printer.state === 'resets' && !isQuestion) return socket.resetAndDestroy();
      chunks.push(chunk);
      if (isQuestion) socket.write(Buffer.from(statusBytes[printer.state] ?? statusBytes.ready));
    });
  });

  const printer = {
    host: '127.0.0.1',
    port: 0,
    state: 'ready',
    connectionCount: () => connections.length,
    /** Every connection that sent more than a question. */
    receipts: () => connections.map((chunks) => decodeEscPos(Buffer.concat(chunks))).filter(({ text }) => text),
    async switchOn() {
      await once(server.listen(printer.port, printer.host), 'listening');
      printer.port = Object(server.address()).port;
    },
    switchOff: () => new Promise<void>((resolve) => server.close(() => resolve())),
    [Symbol.asyncDispose]: () => printer.switchOff(),
  };
  await printer.switchOn();
  return printer;
}

const FROZEN_LISTENER = `
  const server = require('node:net').createServer().listen({ host: '127.0.0.1', port: 0, backlog: 1 }, () => {
    require('node:worker_threads').parentPort.postMessage(server.address().port);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  });`;

/** Like an unplugged printer, it neither takes a connection nor refuses one: its queue of callers is full. */
export async function startUnansweringPrinter() {
  const listener = new Worker(FROZEN_LISTENER, { eval: true, execArgv: [] });
  const [port] = await once(listener, 'message');
  const callers = Array.from({ length: 4 }, () => connect(port, '127.0.0.1').on('error', () => {}));
  await once(callers[0], 'connect');
  return {
    host: '127.0.0.1',
    port,
    async [Symbol.asyncDispose]() {
      for (const caller of callers) caller.destroy();
      await listener.terminate();
    },
  };
}

export const connectPrinter = (company, { host, port }, columns = 42) =>
  company.admin.ok.patch('/api/settings', { printer: { host, port, columns } });
