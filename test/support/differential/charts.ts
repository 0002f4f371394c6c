// Makes two versions of a chart from a seed, with the settings of its release and some edits by hand in between.
import { crd } from '../hcl.ts'
import { type Dice, dice } from '../random.ts'

type Side = 'old' | 'new'

/** One object of the chart. `make` is called once, and again for a version in which the object changes. */
interface Sort {
  type: (name: string) => { apiVersion: string; kind: string; plural: string; namespaced: boolean }
  make: (roll: Dice, own: string, namespace: string) => object
  /** Merge patches that someone might send by hand. */
  edits: object[]
}

export interface HandEdit {
  path: string
  /** With none, the object is deleted. */
  patch?: object
}

export interface GeneratedChart {
  /** Of the release, its namespace, and all else that seeds would share. */
  name: string
  files: Record<Side, Record<string, string>>
  handEdits: HandEdit[]
  /** Where its objects are. */
  collections: string[]
  flags: string[]
}

const some = <T>(roll: Dice, items: readonly T[]): T[] => items.filter(() => roll.chance(60))

const shuffled = <T>(roll: Dice, items: readonly T[]): T[] => (roll.chance(30) ? items.toReversed() : [...items])

const text = (roll: Dice, namespace: string): string =>
  roll.pick([
    'plain',
    'other',
    'swap-me',
    '{{ .Values.colour }}',
    '{{ .Values.shape | default `none` }}',
    '{{ .Release.IsUpgrade }}',
    'revision-{{ .Release.Revision }}',
    `{{ (lookup \`v1\` \`ConfigMap\` \`${namespace}\` \`seed\`).data.word }}`,
    `{{ .Capabilities.APIVersions.Has \`${namespace}.test/v1\` }}`,
  ])

const texts = (roll: Dice, namespace: string): Record<string, string> =>
  Object.fromEntries(['first', ...some(roll, ['second', 'third'])].map((key) => [key, text(roll, namespace)]))

const container = (roll: Dice, name: string, namespace: string): object => ({
  name,
  image: `${name}:${roll.below(2)}`,
  args: some(roll, ['--fast', '--quiet']),
  env: shuffled(roll, Object.entries(texts(roll, namespace))).map(([key, value]) => ({ name: key, value })),
  ports: some(roll, [80, 443]).map((port) => ({ name: `p${port}`, containerPort: port })),
  resources: roll.pick([{}, { limits: { cpu: 0.5, memory: '1024Mi' } }, { limits: { cpu: '500m', memory: '2Gi' } }]),
})

const typed =
  (apiVersion: string, kind: string, namespaced = true): Sort['type'] =>
  (name) => ({
    apiVersion: apiVersion.replace('GROUP', `${name}.test`),
    kind,
    plural: `${kind.toLowerCase()}s`,
    namespaced,
  })

const SORTS: readonly Sort[] = [
  {
    type: typed('v1', 'ConfigMap'),
    make: (roll, _, namespace) => ({
      data: { ...texts(roll, namespace), ...(roll.chance(30) ? { random: '{{ randAlphaNum 12 }}' } : {}) },
    }),
    edits: [{ data: { first: 'by hand' } }, { data: { first: null, extra: 'by hand' } }],
  },
  {
    type: typed('v1', 'Secret'),
    make: (roll) => {
      const entries = ['first', ...some(roll, ['second'])].map((key) => [key, `hidden-${key}-${roll.below(2)}`])
      return roll.chance(50)
        ? { stringData: Object.fromEntries(entries) }
        : { data: Object.fromEntries(entries.map(([key, value = '']) => [key, btoa(value)])) }
    },
    edits: [{ data: { first: btoa('hidden-by-hand') } }],
  },
  {
    type: typed('apps/v1', 'Deployment'),
    make: (roll, own, namespace) => ({
      spec: {
        replicas: 1 + roll.below(2),
        selector: { matchLabels: { app: own } },
        template: {
          metadata: { labels: { app: own }, annotations: roll.pick([null, texts(roll, namespace)]) },
          spec: {
            hostNetwork: false,
            tolerations: some(roll, ['spot', 'gpu']).map((key) => ({ key, operator: 'Exists' })),
            containers: shuffled(roll, ['main', ...some(roll, ['sidecar'])]).map((each) =>
              container(roll, each, namespace),
            ),
          },
        },
      },
    }),
    edits: [{ spec: { replicas: 7 } }, { spec: { template: { metadata: { annotations: { restarted: 'now' } } } } }],
  },
  {
    type: typed('v1', 'Service'),
    make: (roll, own) => ({
      spec: {
        clusterIP: 'None',
        selector: { app: own },
        ports: [80, ...some(roll, [443])].map((port) => ({ name: `p${port}`, port, targetPort: 8000 + roll.below(2) })),
      },
    }),
    edits: [{ spec: { selector: { app: 'by-hand' } } }],
  },
  {
    type: typed('rbac.authorization.k8s.io/v1', 'ClusterRole', false),
    make: (roll) => ({
      rules: ['pods', ...some(roll, ['nodes'])].map((kind) => ({
        apiGroups: [''],
        resources: [kind],
        verbs: ['get', ...some(roll, ['list'])],
      })),
    }),
    edits: [{ rules: [{ apiGroups: [''], resources: ['secrets'], verbs: ['*'] }] }],
  },
  {
    type: typed('GROUP/v1', 'Widget', false),
    make: (roll, _, namespace) => ({
      spec: { size: roll.below(2), ...(roll.chance(50) ? { note: text(roll, namespace) } : {}) },
    }),
    edits: [{ spec: { size: 9 } }, { spec: { note: 'by hand' } }],
  },
]

const FATES = ['stays', 'stays', 'changes', 'changes', 'changes', 'comes', 'goes', 'is kept'] as const

/** Provider 2 has blocks where provider 3 has attributes. */
function settings(roll: Dice, blocks: boolean): string[] {
  const set = some(roll, ['red', 'blue']).map((colour) => `{ name = "colour", value = "${colour}" }`)
  const postrender = '{ binary_path = "/bin/sed", args = ["s/swap-me/swapped/"] }'
  const asBlock = (name: string, object: string): string =>
    `${name} ${object.replace(/, (?=\w+ =)|(?<=^\{) | (?=\}$)/g, '\n')}`
  return [
    ...(blocks ? set.map((entry) => asBlock('set', entry)) : [`set = [${set.join(', ')}]`]),
    ...(roll.chance(30) ? [blocks ? asBlock('postrender', postrender) : `postrender = ${postrender}`] : []),
    ...(roll.chance(40) ? [`values = [yamlencode({ shape = "${roll.pick(['round', 'flat'])}" })]`] : []),
    ...(roll.chance(30) ? [`${roll.pick(['reuse_values', 'reset_values'])} = true`] : []),
  ]
}

export function generatedChart(seed: number, { blocks }: { blocks: boolean }): GeneratedChart {
  const roll = dice(seed)
  const name = `chart${seed}`
  const files: GeneratedChart['files'] = { old: {}, new: {} }
  const handEdits: HandEdit[] = []
  const collectionOf = ({ apiVersion, plural, namespaced }: ReturnType<Sort['type']>): string =>
    `${apiVersion === 'v1' ? '/api' : '/apis'}/${apiVersion}${namespaced ? `/namespaces/${name}` : ''}/${plural}`

  for (const [index, sort] of [...SORTS, ...some(roll, SORTS)].entries()) {
    const [own, fate, type] = [`${name}-${index}`, roll.pick(FATES), sort.type(name)]
    const annotations = fate === 'is kept' ? { 'helm.sh/resource-policy': 'keep' } : undefined
    const head = { apiVersion: type.apiVersion, kind: type.kind, metadata: { name: own, annotations } }
    const make = (): string => JSON.stringify({ ...head, ...sort.make(roll, own, name) }, null, 1)
    const [file, first] = [`chart/templates/${index}.yaml`, make()]
    if (fate !== 'comes') files.old[file] = first
    if (fate !== 'goes' && fate !== 'is kept') files.new[file] = fate === 'changes' ? make() : first
    if (fate !== 'comes' && roll.chance(35))
      handEdits.push({ path: `${collectionOf(type)}/${own}`, patch: roll.pick([...sort.edits, undefined]) })
  }

  const fields = { size: 'integer', note: 'string' }
  const folder = roll.pick(['crds', 'charts/definitions/crds'])
  const provider = `provider "helm" {\n  helm_driver = "${roll.pick(['secret', 'secret', 'configmap'])}"\n}\n`
  const hook = {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: `${name}-hook`, annotations: { 'helm.sh/hook': 'pre-install,post-upgrade' } },
  }
  for (const [index, side] of (['old', 'new'] as const).entries()) {
    const definition = crd('Widget', {
      group: `${name}.test`,
      fields: index && roll.chance(50) ? { ...fields, more: 'string' } : fields,
    })
    const lines = [
      `name = "${name}"`,
      `namespace = "${name}"`,
      'chart = "./chart"',
      'wait = false',
      ...settings(roll, blocks),
    ]
    Object.assign(files[side], {
      'main.tf': `${provider}resource "helm_release" "chart" {\n${lines.join('\n')}\n}\n`,
      'chart/Chart.yaml': `apiVersion: v2\nname: chart\nversion: ${index + 1}.0.0\n`,
      'chart/values.yaml': `colour: ${roll.pick(['grey', 'white'])}\n`,
      'chart/templates/hook.yaml': JSON.stringify(hook),
      [`chart/${folder}/widgets.yaml`]: JSON.stringify(definition),
      ...(folder === 'crds'
        ? {}
        : { 'chart/charts/definitions/Chart.yaml': 'apiVersion: v2\nname: definitions\nversion: 1.0.0\n' }),
    })
  }
  return {
    name,
    files,
    handEdits,
    collections: [
      ...SORTS.map(({ type }) => collectionOf(type(name))),
      '/apis/apiextensions.k8s.io/v1/customresourcedefinitions',
    ],
    flags: roll.chance(50) ? ['--upgrade-crds', 'helm_release.chart'] : [],
  }
}
