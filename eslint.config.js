import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig } from 'eslint/config'
import typescript from 'typescript-eslint'

/** The folders of shared/, in the order that data flows. Each imports only earlier ones. */
const STAGES =
  'base level surface graph route world movement pathmap runtime recording checks navmesh playtest scene formats picture pipeline'.split(
    ' ',
  )
/** The folders of renderer/. Each imports only earlier ones. */
const WINDOW_LAYERS = 'controls editor commands tools canvas panels features app'.split(' ')
/** What a game ships. Of base/ and level/, only the files that validate, read and write may use a library. */
const RUNTIME_STAGES = STAGES.slice(STAGES.indexOf('surface'), STAGES.indexOf('runtime') + 1)
const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**']
/** What the web game, which is plain JavaScript, takes from the browser. */
const BROWSER = `addEventListener console devicePixelRatio document fetch ImageData OffscreenCanvas Option
  requestAnimationFrame`.split(/\s+/)

const folders = (names, message) => ({ regex: `^\\..*/(${names.join('|')})(/|$)`, message })
const NODE = { regex: '^(node:|electron$)', message: 'Only electron/ touches Node or Electron.' }
const PURE = [
  NODE,
  { regex: '^(react|konva|zustand)', message: 'shared/ has no user interface.' },
  folders(['electron', 'renderer'], 'shared/ imports no other layer.'),
]
const WINDOW = [NODE, folders(['electron'], 'electron/ and renderer/ meet only in shared/protocol.')]
const OTHER_FEATURE = { regex: '^\\.\\./(?!\\.\\./|feature$|slot$)', message: 'A feature imports no other feature.' }
const laterLayers = (layer) =>
  folders(
    [...WINDOW_LAYERS.slice(WINDOW_LAYERS.indexOf(layer) + 1), 'main'],
    `renderer/${layer} imports only earlier folders.`,
  )
const NO_LIBRARY = { regex: '^[^.]', message: 'The runtime imports no library.' }

const restrict = (files, patterns) => ({
  files: [files],
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

export default defineConfig(
  { ignores: ['out', 'dist', '.cache', 'test-results', 'playwright-report', '**/fixtures', '*.ts.*.mjs'] },
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['{shared,electron,renderer}/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      eqeqeq: 'error',
    },
  },
  {
    files: ['resources/web-game/*.js'],
    languageOptions: { globals: Object.fromEntries(BROWSER.map((name) => [name, 'readonly'])) },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  restrict('electron/**', [folders(['renderer'], 'electron/ and renderer/ meet only in shared/protocol.')]),
  restrict('renderer/**', WINDOW),
  WINDOW_LAYERS.map((layer) => restrict(`renderer/${layer}/**`, [...WINDOW, laterLayers(layer)])),
  restrict('renderer/features/*/*', [...WINDOW, laterLayers('features'), OTHER_FEATURE]),
  restrict('shared/**', PURE),
  STAGES.map((stage, index) =>
    restrict(`shared/${stage}/**`, [
      ...PURE,
      folders([...STAGES.slice(index + 1), 'protocol'], `shared/${stage} imports only earlier stages.`),
      ...(RUNTIME_STAGES.includes(stage) ? [NO_LIBRARY] : []),
    ]),
  ),
  {
    files: RUNTIME_STAGES.map((stage) => `shared/${stage}/**`),
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        ...'sin cos tan asin acos atan atan2 hypot pow exp log log2 cbrt random'.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: 'JavaScript engines disagree on this, and routes must be the same in all of them.',
        })),
      ],
    },
  },
)
