import { CircleCheck, CircleDashed, CircleX, Pencil, Trash2, Users } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { formatCount } from '../../shared/base/format-count'
import type { SavedRoute } from '../../shared/level/types'
import { Causes, useRouteTest, WhyNoRoute } from '../checks/route-verdict'
import { failuresAsProblems } from '../checks/store'
import { noRouteWords } from '../checks/wording'
import { IconButton } from '../controls/button'
import { Section } from '../controls/section'
import { startTyping } from '../controls/text-field'
import { chooseRoute } from '../document/follow'
import { formatNumber, routeFigures } from '../document/format'
import { removeItems } from '../document/items'
import { itemKey } from '../document/selection'
import { currentLevel, edit, select } from '../document/store'
import { chosenRoute, setView, useView } from '../document/view'
import { MeshRouteSwitch } from '../navmesh/figures'
import { useResults } from '../session/results'
import { AgentComparison } from './agent-comparison'
import { CostBreakdown } from './cost-breakdown'
import { Expectations } from './expectations'
import { HeightProfile } from './height-profile'
import { useLevel } from './hooks'
import { EmptyNote, ItemList, PanelBar } from './parts'
import { showPanel } from './shown'

const RouteRow = memo(function RouteRow({ route, isChosen }: { route: SavedRoute; isChosen: boolean }): ReactNode {
  const preview = useResults((results) => results.previews.get(route.id))
  const agent = useLevel((level) => route.agent ?? level.agents[0].id)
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
          <span className="ellipsis">{route.id}</span>
          <span className="note ellipsis">
            {agent}
            {preview && test?.reachable && ` · ${formatNumber(preview.travelTime)} s`}
          </span>
        </div>
        <p className="note">
          {!preview ? 'Searching…' : test?.reachable ? routeFigures(preview) : noRouteWords(preview.test)}
        </p>
        {test && <Causes causes={failuresAsProblems(test)} />}
        {isChosen && test?.passed && !test.reachable && <WhyNoRoute route={route.id} agent={agent} />}
      </div>
    </>
  )
})

function choose(id: string): void {
  chooseRoute(id)
  select([{ kind: 'routes', id }])
}

/** Its name, agent and ends are the inspector's. */
function inspect(id: string): void {
  choose(id)
  showPanel('inspector')
  startTyping(itemKey({ kind: 'routes', id }))
}

function remove(id: string): void {
  const level = currentLevel()
  edit('Delete route', (draft) => removeItems(draft, level, [{ kind: 'routes', id }]))
}

export function RoutesPanel(): ReactNode {
  const routes = useLevel((level) => level.routes)
  const id = useView((view) => view.route)
  const route = useLevel((level) => chosenRoute(level, { route: id }))
  const compares = useView((view) => view.compareAgents)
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
          onPress={() => setView({ compareAgents: !compares })}
        />
        <IconButton icon={Pencil} label="Edit route" onPress={() => inspect(route.id)} />
        <IconButton icon={Trash2} label="Delete route" onPress={() => remove(route.id)} />
      </PanelBar>
      <ItemList
        label="Routes"
        items={routes}
        chosen={route.id}
        onOpen={inspect}
        onChoose={(chosen = route.id) => choose(chosen)}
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
        <MeshRouteSwitch />
      </div>
    </div>
  )
}
