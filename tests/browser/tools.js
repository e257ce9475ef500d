'use strict';
/* Running the programs, in a folder that goes when the tests end. */
const {spawnSync} = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hairpin-browser-'));
process.on('exit', () => fs.rmSync(folder, {recursive: true, force: true, maxRetries: 5}));

const file = name => path.join(folder, name);

function shell(command, statuses = [0]) {
  const {status, stdout, stderr} = spawnSync('bash', ['-o', 'pipefail', '-c', command],
    {cwd: folder, encoding: 'utf8', maxBuffer: 1 << 28});
  if (!statuses.includes(status)) throw new Error(`${command}: exit ${status}: ${stderr}`);
  return stdout;
}

/* What verify says of each row of a table, and then of each puzzle that no row tries. */
const marks = (table, set) => shell(`verify --attempts ${table} --to json ${set}`, [0, 1])
  .trim().split('\n').map(line => JSON.parse(line));

module.exports = {file, shell, marks};
