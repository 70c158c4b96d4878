// Runs npm scripts side by side, so that one computes while another waits. The first prints as it
// goes, and the others after it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** @param {string} name @param {number} index @returns {Promise<{ code: number, output: string }>} */
async function run(name, index) {
  const start = Date.now();
  const child = spawn(`npm run ${name}`, { shell: true, stdio: index === 0 ? 'inherit' : 'pipe' });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  const seconds = Math.round((Date.now() - start) / 1000);
  return { code, output: `${output}== ${name}: exit ${code} after ${seconds} s` };
}

for (const running of process.argv.slice(2).map(run)) {
  const { code, output } = await running;
  console.log(output);
  if (code !== 0) process.exitCode = 1;
}
