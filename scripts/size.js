import { measureSize, measureStyles } from './lib/measure-size.js';

const names = process.argv.length > 2 ? process.argv.slice(2) : ['ToolCallCard'];
const transports = names.filter((name) => name.endsWith('Transport'));
const { upFront, onDemand, modules } = await measureSize({
  toolcards: names.filter((name) => !transports.includes(name)),
  'toolcards/transports': transports,
});

/** @param {number} bytes */
const kB = (bytes) => `${(bytes / 1000).toFixed(2)} kB`;

console.log('Largest modules, before minifying:');
for (const { id, bytes } of modules.slice(0, 20)) console.log(kB(bytes).padStart(10), id);
console.log(`\n${names.join(', ')}: ${kB(upFront)} gzipped up front, ${kB(onDemand)} on demand`);
console.log(`styles.css: ${kB(await measureStyles())} gzipped`);
