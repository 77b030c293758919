import { CircleCheck, CircleDashed, CircleX, Pencil, Trash2, Users } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { formatCount } from '../../../shared/base/format-count'
import { nameOf } from '../../../shared/level/defaults'
import type { SavedRoute } from '../../../shared/level/types'
import { IconButton } from '../../controls/button'
import { ItemList } from '../../controls/item-list'
import { EmptyNote, PanelBar } from '../../controls/layout'
import { Section } from '../../controls/section'
import { chooseRoute } from '../../editor/choices'
import type { Editor } from '../../editor/editor'
import { removeItems } from '../../editor/edits/items'
import { failuresAsProblems, noRouteWords } from '../../editor/findings'
import { formatSeconds, routeFigures } from '../../editor/format'
import { edit, select } from '../../editor/history'
import { useEditor, useEditorStore, useLevel, useResults, useView } from '../../editor/hooks'
import { agentOr, colourOfAgent, routeOr } from '../../editor/view'
import { startNaming } from '../../panels/inspecting'
import { Slot } from '../slot'
import { AgentComparison } from './agent-comparison'
import { comparisonOf } from './comparison'
import { CostBreakdown } from './cost-breakdown'
import { Expectations } from './expectations'
import { HeightProfile } from './height-profile'
import { Causes, useRouteTest, WhyNoRoute } from './verdict'

const RouteRow = memo(function RouteRow({ route, isChosen }: { route: SavedRoute; isChosen: boolean }): ReactNode {
  const preview = useResults((results) => results.previews.get(route.id))
  const agent = useLevel((level) => agentOr(level, route.agent))
  const colour = useLevel((level) => colourOfAgent(level, route.agent))
  const test = useRouteTest(route.id)
  const Icon = !test ? CircleDashed : test.passed ? CircleCheck : CircleX
  return (
    <>
      <Icon
        size={15}
        className={!test ? 'muted' : test.passed ? 'good' : 'bad'}
        role="img"
        aria-label={!test ? 'searching' : test.passed ? 'passes' : 'fails'}
      />
      <div className="route-row">
        <div>
          <span className="ellipsis grow">{nameOf(route)}</span>
          <span className="line-key" style={{ background: colour }} />
          <span className="note ellipsis route-agent">{nameOf(agent)}</span>
          <span className="route-seconds">
            {preview && test?.reachable && ` ${formatSeconds(preview.route.seconds)}`}
          </span>
        </div>
        {(isChosen || test?.reachable === false) && (
          <p className="note">
            {!preview ? 'Searching…' : test?.reachable ? routeFigures(preview) : noRouteWords(preview.test)}
          </p>
        )}
        {test && <Causes causes={failuresAsProblems(test)} />}
        {isChosen && test?.passed && !test.reachable && <WhyNoRoute route={route.id} agent={agent.id} />}
      </div>
    </>
  )
})

function choose(editor: Editor, id: string): void {
  chooseRoute(editor, id)
  select(editor, [{ kind: 'routes', id }])
}

/** Its name, agent and ends are the inspector's. */
function inspect(editor: Editor, id: string): void {
  choose(editor, id)
  startNaming({ kind: 'routes', id })
}

function remove(editor: Editor, id: string): void {
  const { level } = editor
  edit(editor, 'Delete route', (draft) => removeItems(draft, level, [{ kind: 'routes', id }]))
}

export function RoutesPanel(): ReactNode {
  const editor = useEditor()
  const routes = useLevel((level) => level.routes)
  const id = useView((view) => view.route)
  const route = useLevel((level) => routeOr(level, id))
  const compares = useEditorStore(comparisonOf, (comparison) => comparison.comparesAll)
  if (!route) {
    return (
      <EmptyNote>
        Press <kbd>T</kbd> and drag from a start to a goal. The route follows as you paint.
      </EmptyNote>
    )
  }
  return (
    <div className="routes-panel">
      <PanelBar text={formatCount(routes.length, 'route')}>
        <IconButton
          icon={Users}
          label="Compare all agents"
          isSelected={compares}
          onPress={() => comparisonOf(editor).setState({ comparesAll: !compares })}
        />
        <IconButton icon={Pencil} label="Edit route" onPress={() => inspect(editor, route.id)} />
        <IconButton icon={Trash2} label="Delete route" onPress={() => remove(editor, route.id)} />
      </PanelBar>
      <ItemList
        label="Routes"
        items={routes}
        chosen={route.id}
        onOpen={(id) => inspect(editor, id)}
        onChoose={(chosen = route.id) => choose(editor, chosen)}
      >
        {(each) => <RouteRow route={each} isChosen={each === route} />}
      </ItemList>
      <div className="route-details">
        <AgentComparison route={route} />
        <Section title="Expectations">
          <Expectations route={route} />
        </Section>
        <CostBreakdown route={route.id} />
        <HeightProfile route={route.id} />
        <Slot name="routeDetails" />
      </div>
    </div>
  )
}
