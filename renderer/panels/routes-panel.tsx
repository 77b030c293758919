import { CircleCheck, CircleDashed, CircleX, Trash2, Users } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import type { SavedRoute } from '../../shared/level/types'
import { Causes, useRouteTest, WhyNoRoute } from '../checks/route-verdict'
import { failuresAsProblems } from '../checks/store'
import { noRouteWords } from '../checks/wording'
import { IconButton } from '../controls/button'
import { Section } from '../controls/section'
import { formatNumber, routeFigures } from '../document/format'
import { removeItems } from '../document/items'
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
  setView({ route: id })
  select([{ kind: 'routes', id }])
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
    <>
      <PanelBar text={routes.length === 1 ? '1 route' : `${routes.length} routes`}>
        <IconButton
          icon={Users}
          label="Compare all agents"
          isSelected={compares}
          onPress={() => setView({ compareAgents: !compares })}
        />
        <IconButton icon={Trash2} label="Delete route" onPress={() => remove(route.id)} />
      </PanelBar>
      {compares && <AgentComparison route={route} />}
      <ItemList label="Routes" items={routes} chosen={route.id} onChoose={(chosen = route.id) => choose(chosen)}>
        {(each) => <RouteRow route={each} isChosen={each === route} />}
      </ItemList>
      <MeshRouteSwitch />
      <CostBreakdown route={route.id} />
      <HeightProfile route={route.id} />
      <Section title="Expectations">
        <Expectations route={route} />
      </Section>
    </>
  )
}
