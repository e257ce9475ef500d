'use strict';
/* Drives headless Chromium by its DevTools protocol, over a pipe. */
const {spawn} = require('child_process');
const {pathToFileURL} = require('url');
const {file} = require('./tools');

const FLAGS = ['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
  '--disable-component-update', '--disable-sync', '--remote-debugging-pipe'];

class Browser {
  static async start() {
    const browser = new Browser();
    const {targetId} = await browser.send('Target.createTarget', {url: 'about:blank'});
    await browser.send('Browser.setDownloadBehavior', {behavior: 'allow', downloadPath: file(''), eventsEnabled: true});
    browser.sessionId = (await browser.send('Target.attachToTarget', {targetId, flatten: true})).sessionId;
    for (const domain of ['Page', 'Runtime', 'Log', 'Network']) await browser.send(`${domain}.enable`);
    return browser;
  }

  constructor() {
    // Chromium refuses to use its sandbox as root.
    const flags = [...FLAGS, `--user-data-dir=${file('profile')}`, ...process.getuid() === 0 ? ['--no-sandbox'] : []];
    this.child = spawn(process.env.CHROMIUM || 'chromium', flags, {stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']});
    this.events = [];
    this.waiting = [];
    this.lastId = 0;
    let unread = '';
    this.child.stdio[4].setEncoding('utf8').on('data', chunk => {
      const messages = (unread + chunk).split('\0');
      unread = messages.pop();
      for (const message of messages.map(text => JSON.parse(text))) {
        this.events.push(message);
        this.waiting = this.waiting.filter(({matches, resolve}) => !matches(message) || resolve(message));
      }
    });
  }

  next(matches) {
    return new Promise(resolve => this.waiting.push({matches, resolve}));
  }

  async send(method, params = {}) {
    const id = ++this.lastId;
    this.child.stdio[3].write(`${JSON.stringify({id, method, params, sessionId: this.sessionId})}\0`);
    const {result, error} = await this.next(message => message.id === id);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async open(name, {width, height, mobile} = {width: 1280, height: 900, mobile: false}) {
    await this.send('Emulation.setDeviceMetricsOverride', {width, height, mobile, deviceScaleFactor: mobile ? 2 : 1});
    await this.send('Emulation.setTouchEmulationEnabled', {enabled: mobile});
    const loaded = this.next(({method}) => method === 'Page.loadEventFired');
    await this.send('Page.navigate', {url: pathToFileURL(file(name)).href});
    await loaded;
  }

  async value(expression) {
    const {result, exceptionDetails} = await this.send('Runtime.evaluate', {expression, returnByValue: true, awaitPromise: true});
    if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
    return result.value;
  }

  async click({x, y}) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await this.send('Input.dispatchMouseEvent', {type, x, y, button: 'left', clickCount: 1});
    }
  }

  async touch(from, to = from) {
    await this.send('Input.dispatchTouchEvent', {type: 'touchStart', touchPoints: [from]});
    await this.send('Input.dispatchTouchEvent', {type: 'touchMove', touchPoints: [to]});
    await this.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
  }

  async press(...keys) {
    for (const key of keys) {
      const codes = {Enter: {text: '\r', windowsVirtualKeyCode: 13}, Tab: {windowsVirtualKeyCode: 9}}[key];
      for (const type of ['keyDown', 'keyUp']) await this.send('Input.dispatchKeyEvent', {type, key, ...codes});
    }
  }

  /* Errors, refusals by the security policy, and requests for anything but a page, since the last call. */
  takeFaults() {
    return this.events.splice(0).filter(({method, params}) => method === 'Runtime.exceptionThrown' ||
      method === 'Log.entryAdded' || (method === 'Network.requestWillBeSent' && !/^file:.*\.html$/.test(params.request.url)));
  }

  async close() {
    const ended = new Promise(resolve => this.child.on('exit', resolve));
    this.sessionId = undefined;
    this.send('Browser.close');
    await ended;
  }
}

module.exports = {Browser};
