/** A small file of each kind, and a folder in memory to read them from. */
import { encode } from 'fast-png'
import { zlibSync } from 'fflate'
import { encode as encodeJpeg } from 'jpeg-js'
import { InputError } from '../../base/input-error'
import type { SourceFile } from '../source-file'

export type Files = Record<string, string | Uint8Array>

export function fileIn(files: Files, name: string): SourceFile {
  if (!Object.hasOwn(files, name)) throw new InputError(`${name}: no such file or folder`)
  const content = files[name]
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content
  return {
    name,
    path: name,
    bytes,
    open: (other) => fileIn(files, other.replace(/^\.\//, '')),
    list: (folder) => (folder === '.' ? Object.keys(files) : []),
  }
}

export const gidBytes = (gids: number[]) => new Uint8Array(Uint32Array.from(gids).buffer)
export const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64')

function png(rows: string[], colours: Record<string, number[]>) {
  const data = Uint8Array.from([...rows.join('')].flatMap((key) => [...colours[key], 255].slice(0, 4)))
  return encode({ width: rows[0].length, height: rows.length, data, channels: 4 })
}

/** Tiles of 8 pixels. Gid 1 is plain, 2 `collides`, 3 is water, 4 has an L in its top left, 5 costs 2.5. */
export const TILESET = `<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="8" tileheight="8" tilecount="5" columns="5">
 <image source="tiles.png" width="40" height="8"/>
 <tile id="0"><properties><property name="collides" type="bool" value="false"/></properties></tile>
 <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="2" type="water"/>
 <tile id="3"><objectgroup><object x="0" y="0" width="6" height="2"/><object template="post.tx" x="0" y="2"/></objectgroup></tile>
 <tile id="4"><properties><property name="cost" type="float" value="2.5"/></properties></tile>
</tileset>
`

export function tmx(columns: number, rows: number, layers: string, attributes = '') {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="${columns}" height="${rows}" tilewidth="8" tileheight="8" ${attributes}>
 <tileset firstgid="1" source="tiles.tsx"/>
 ${layers}
</map>
`
}

/** Each digit is a gid, and a dot is no tile. */
export function tileLayer(name: string, rows: string[], attributes = '') {
  const csv = rows.map((row) => [...row.replaceAll('.', '0')].join(',')).join(',\n')
  return `<layer name="${name}" width="${rows[0].length}" height="${rows.length}" ${attributes}><data encoding="csv">\n${csv}\n</data></layer>`
}

export function ldtkLevel(identifier: string, intGridCsv: number[]) {
  const layer = { __cWid: 3, __cHei: 2, __gridSize: 8, __tilesetDefUid: 1, intGridCsv: [] }
  const crate = { __identifier: 'Crate', __pivot: [0.5, 1], px: [20, 16], width: 8, height: 8 }
  const layerInstances = [
    { ...layer, __identifier: 'Things', __type: 'Entities', entityInstances: [crate] },
    { ...layer, __identifier: 'Wall_tops', __type: 'Tiles', gridTiles: [{ px: [8, 8], src: [24, 0], f: 1 }] },
    { ...layer, __identifier: 'Collisions', __type: 'IntGrid', layerDefUid: 2, intGridCsv },
  ]
  return { identifier, pxWid: 24, pxHei: 16, layerInstances }
}

export function ldtkProject(fields: object) {
  const intGridValues = Object.entries({ water: 3, stone: 1, ladder: 2 }).map(([identifier, value]) => {
    return { value, identifier, color: '#336699' }
  })
  const tilesets = [{ uid: 1, relPath: 'tiles.png', tileGridSize: 8 }]
  return JSON.stringify(
    { defs: { layers: [{ uid: 2, identifier: 'Collisions', intGridValues }], tilesets }, ...fields },
    null,
    1,
  )
}

const TILE_ART = ['bbbbbb..', 'bbbbbb..', 'bb......', 'bb......', '........', '........', '........', '........']
const COLOURS = { g: [96, 150, 80], s: [90, 90, 100], w: [60, 130, 200], b: [120, 70, 30], '.': [0, 0, 0, 0] }
const wholeTiles = (keys: string) => [...keys].map((key) => key.repeat(8)).join('')

export const SAMPLE_FILES: Files = {
  'tiles.tsx': TILESET,
  'post.tx': '<template><object width="2" height="2"/></template>',
  'tiles.png': png(
    TILE_ART.map((row) => wholeTiles('gsw') + row + wholeTiles('b')),
    COLOURS,
  ),
  'keep.tmx': tmx(
    4,
    2,
    `${tileLayer('Ground', ['1135', '1241'])}
 <group name="Upper" offsetx="8"><objectgroup name="Walls"><object x="0" y="0"><polygon points="0,0 4,0 0,4"/></object></objectgroup></group>`,
  ),
  'keep.tmj': JSON.stringify(
    {
      ...{ type: 'map', orientation: 'orthogonal', infinite: true, width: 9, height: 9, tilewidth: 8, tileheight: 8 },
      tilesets: [{ firstgid: 1, source: 'tiles.tsx' }],
      layers: [
        {
          ...{ type: 'tilelayer', name: 'Walls', encoding: 'base64', compression: 'zlib' },
          chunks: [
            { x: -2, y: -2, width: 2, height: 2, data: base64(zlibSync(gidBytes([0, 0, 0, 1]))) },
            { x: 0, y: 0, width: 3, height: 1, data: base64(zlibSync(gidBytes([0, 1, 0]))) },
          ],
        },
      ],
    },
    null,
    1,
  ),
  'hex.tmx': tmx(3, 2, tileLayer('Walls', ['.1.', '..1']), 'hexsidelength="4"').replace('orthogonal', 'hexagonal'),
  'keep.world':
    '{ "maps": [\n{ "fileName": "keep.tmx", "x": -32, "y": 0 },\n{ "fileName": "keep.tmx", "x": 0, "y": 8 }\n] }\n',
  'grid.json': '[\n[1, 0, 0, 2],\n[0, 1, 0, 2]\n]\n',
  'cave.ldtk': ldtkProject({ levels: [ldtkLevel('Cave', [1, 2, 3, 0, 0, 0])] }),
  'mask.png': png(['kw.', 'wbk'], { k: [0, 0, 0], w: [255, 255, 255], b: [0, 0, 255], '.': [0, 0, 0, 0] }),
  'mask.jpg': encodeJpeg({ width: 16, height: 8, data: new Uint8Array(512).map((_, at) => (at % 64 < 32 ? 0 : 255)) })
    .data,
  'hill.r16': Uint8Array.from([0, 200, 1, 10, 1, 90, 0, 250, 1, 60, 1, 130, 1, 30, 1, 110, 1, 190]),
  'room.yaml':
    'image: room.pgm\nresolution: 0.5\norigin: [1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n',
  'room.pgm': Buffer.from('P5\n# made by hand\n3 2\n255\n\x0a\xfe\xcd\xfe\xfe\x00', 'latin1'),
  'grid.csv': '1,0,0,2\n0,1,0,2\n0,0,0,1\n',
  'grid.txt': '#..~\n.#.~\n==.#\n',
  'props.csv':
    'name,x,y,width,height,rotation,paint\nrock,1.5,1,2,1,90,barrier\npond,4,0,2,2.5,0,water\noak,0,3,1,1,,tree\n',
  'arena.map': 'type octile\nheight 2\nwidth 4\nmap\n.@T.\nGS.W\n',
  'arena.scen': 'version 1\n0\tarena.map\t4\t2\t0\t0\t2\t1\t3.00000000\n',
  'queries.json': '[\n{ "from": { "x": 0.5, "y": 0.5 }, "to": { "x": 2.5, "y": 1.5 } }\n]\n',
  'ford.navlevel': `{
  "format": "navpaint-level", "version": 1, "name": "Gué", "width": 4, "height": 2,
  "floors": [{ "id": "terrain", "layers": [{ "id": "paint", "shapes": [
    { "type": "rect", "paint": "barrier", "x": 1, "y": 0, "width": 1, "height": 1 },
    { "type": "tiles", "x": 0, "y": 1, "tileSize": 1, "legend": { "~": "water" }, "rows": ["2.2~"] }] }] }]
}
`,
}

/** Each file that can be opened, with the files that it names. */
export const SAMPLE_SOURCES: Record<string, string[]> = {
  'keep.tmx': ['tiles.tsx', 'post.tx', 'tiles.png'],
  'room.yaml': ['room.pgm'],
  ...Object.fromEntries(
    'keep.tmj hex.tmx keep.world grid.json cave.ldtk mask.png mask.jpg hill.r16 grid.csv grid.txt props.csv arena.map'
      .split(' ')
      .map((name) => [name, []]),
  ),
}
