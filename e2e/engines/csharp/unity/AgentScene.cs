// Plays the package's components in the yard, and prints what they did.
using System;
using System.Collections.Generic;
using System.IO;
using Navpaint;
using UnityEngine;

static class AgentScene
{
    static readonly Vector3 Goal = new Vector3(75, 20, -5);

    static NavpaintAgent Spawn(float x = 5)
    {
        var map = new NavpaintMap { level = new TextAsset { text = File.ReadAllText("level.pathmap.json") } };
        map.SendMessage("Awake");
        var agent = new NavpaintAgent { map = map };
        agent.transform.position = new Vector3(x, 20, -5);
        return agent;
    }

    // Until it has arrived or is stuck, or for so many frames.
    static object Play(NavpaintAgent agent, int most = 2000)
    {
        int frames = 0;
        float furthest = 0;
        do
        {
            agent.SendMessage("Update");
            furthest = Math.Min(furthest, agent.transform.position.z);
        }
        while (++frames < most && agent.State != NavpaintAgentState.Arrived && agent.State != NavpaintAgentState.Stuck);
        Vector3 at = agent.transform.position;
        return new
        {
            state = agent.State.ToString(),
            at = new[] { at.x, at.y, at.z },
            byWayOf = Math.Round(furthest),
            seconds = frames / 60.0,
        };
    }

    static string[] GizmosOf(MonoBehaviour component)
    {
        Gizmos.Drawn.Clear();
        component.SendMessage("OnDrawGizmosSelected");
        return Gizmos.Drawn.ToArray();
    }

    static void Main()
    {
        var seen = new Dictionary<string, object>();
        NavpaintAgent agent = Spawn();
        new Order { agent = agent, target = new Transform { position = Goal } }.SendMessage("Start");
        seen["walks"] = Play(agent);
        seen["planned"] = agent.Route.Seconds;
        seen["mapGizmos"] = GizmosOf(agent.map);

        agent = Spawn();
        agent.SetDestination(Goal);
        Play(agent, 10);
        seen["routeGizmos"] = GizmosOf(agent);
        int crate = agent.map.Map.AddObstacle(PathShape.Rect(new Vector2(45, -35), 10, 10));
        seen["cutOff"] = Play(agent);
        agent.map.Map.RemoveObstacle(crate);
        seen["freed"] = Play(agent);

        agent = Spawn(x: -4);
        var links = new List<string>();
        agent.LinkEntered += links.Add;
        agent.SetDestination(new Vector3(15, 60, -5));
        seen["climbs"] = Play(agent);
        agent.SetDestination(Goal);
        for (int frame = 0; frame < 600 && links.Count < 2; frame++) Play(agent, 1);
        agent.SetDestination(new Vector3(5, 20, -5));
        seen["turnsBack"] = Play(agent);
        seen["links"] = links;
        Console.WriteLine(Newtonsoft.Json.JsonConvert.SerializeObject(seen));
    }
}
