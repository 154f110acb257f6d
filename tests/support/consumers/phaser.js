// Prints what Phaser's own parser makes of a Tiled JSON map.
const fs = require('fs');
const path = require('path');

const source = path.join(path.dirname(require.resolve('phaser/package.json')), 'src');
// Phaser's survey of the device needs a browser, and the parser does not need the survey.
require.cache[path.join(source, 'device/index.js')] = { loaded: true, exports: {} };
globalThis.window = { atob };
console.warn = (message) => { throw new Error(message); };

const parse = require(path.join(source, 'tilemaps/parsers/tiled/ParseJSONTiled.js'));
const map = parse('map', JSON.parse(fs.readFileSync(process.argv[2], 'utf8')), false);
const layer = map.layers[0];
console.log(JSON.stringify({
    placement: [layer.x, layer.y, layer.alpha, layer.visible],
    cells: layer.data.flat().map((tile) => tile.properties),
    objects: map.objects[0].objects,
}));
