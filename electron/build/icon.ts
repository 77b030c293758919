// Draws resources/icon.png, which the window and the packages use, from resources/icon.svg.
import { readFileSync, writeFileSync } from 'node:fs'
import { Resvg } from '@resvg/resvg-js'

writeFileSync('resources/icon.png', new Resvg(readFileSync('resources/icon.svg')).render().asPng())
