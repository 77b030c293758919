// The C# side of csharp-loader.ts. For each line that it reads, it runs one round and prints its figures.
using System;
using System.Diagnostics;
using System.IO;
using System.Text.Json;
using Navpaint;

string text = File.ReadAllText("level.pathmap.json");
double[][] queries = JsonSerializer.Deserialize<double[][]>(File.ReadAllText("queries.json"));
PathMap map = null;

PathMap Load() => new PathMap(JsonSerializer.Deserialize<PathMapFile>(text));
double Find(double[] ends) =>
    map.FindPath(PathPosition.InLevel(ends[0], ends[1]), PathPosition.InLevel(ends[2], ends[3])).Cost;

double Time(Action work)
{
    var watch = Stopwatch.StartNew();
    work();
    return watch.Elapsed.TotalMilliseconds;
}

double TimeEach(Action<double[]> work) => Time(() => Array.ForEach(queries, work)) / queries.Length;

while (Console.ReadLine() != null)
{
    double cost = 0;
    double load = Time(() => map = Load());
    double first = Time(() => cost += Find(queries[0]));
    double unprepared = TimeEach(ends => cost += Find(ends));
    double built = TimeEach(ends => cost += Find(ends));
    map = Load();
    double prepare = Time(() => map.Prepare());
    double prepared = TimeEach(ends => cost += Find(ends));
    double obstacle = TimeEach(ends =>
    {
        map.AddObstacle(PathShape.LevelRect((ends[0] + ends[2]) / 2, (ends[1] + ends[3]) / 2, 3, 3));
        cost += Find(ends);
    });
    Console.WriteLine(
        JsonSerializer.Serialize(new { cost, load, first, unprepared, built, prepare, prepared, obstacle }));
}
