namespace Navpaint
{
    using System;

#if NET5_0_OR_GREATER
    // System.Text.Json reads a public field only if it is marked. Other libraries need no mark.
    using Json = System.Text.Json.Serialization.JsonIncludeAttribute;
#else
    using Json = PathMapFile.UnmarkedAttribute;
#endif

    /// <summary>A *.pathmap.json, for JsonUtility, System.Text.Json or Newtonsoft.Json. -1 stands for "none".</summary>
    [Serializable]
    public class PathMapFile
    {
        [Json] public string format;
        [Json] public string[] uses = { };
        [Json] public int version, columns, rows, nodeSpacing, neighbours;
        [Json] public double cellSize;
        [Json] public Place origin;
        [Json] public Axes axes = new Axes();
        [Json] public Area[] areas;
        [Json] public Floor[] floors;
        [Json] public Agent[] agents;
        [Json] public Link[] links;
        [Json] public Door[] doors;
        [Json] public NamedPlace[] places;

        [Serializable]
        public class Place
        {
            [Json] public double x, y;
            [Json] public int floor;
        }

        [Serializable]
        public class Axes
        {
            [Json] public double scale = 1;
            [Json] public string x = "east", y = "south", z = "up";
        }

        [Serializable]
        public class Area
        {
            [Json] public string id;
            [Json] public double cost, speed = -1, depth;
            [Json] public bool anySlope;
        }

        [Serializable]
        public class Block
        {
            [Json] public int left, top, columns, rows;
        }

        [Serializable]
        public class Floor : Block
        {
            [Json] public string id, cells, heights;
            [Json] public double elevation, seaLevel;
            [Json] public bool hasSea;
            [Json] public int slopeSmoothing;
            [Json] public Penalty[] penalties;
            [Json] public Current[] currents;
            [Json] public int[] currentSpans;
            [Json] public SceneGround sceneGround;
        }

        [Serializable]
        public class Penalty
        {
            [Json] public string id, values;
        }

        [Serializable]
        public class Current
        {
            [Json] public double x, y, strength;
            [Json] public bool oneWay;
        }

        /// <summary>
        /// JsonUtility makes one for every floor. That of a floor that is not from a scene has a unit of 0.
        /// </summary>
        [Serializable]
        public class SceneGround
        {
            [Json] public double unit, height, step;
            [Json] public string kinds, tops, headrooms, steps, slopes;
        }

        [Serializable]
        public class Agent
        {
            [Json] public string id, smooth;
            [Json] public double radius, speed, maxSlope, climbCost, maxDip, maxDepth, height = -1, step = -1;
            [Json] public bool floats;
            [Json] public double[] costs, speeds;
            [Json] public Weight[] penalties;
            [Json] public Graph[] graphs;
        }

        [Serializable]
        public class Weight
        {
            [Json] public string id;
            [Json] public double weight;
        }

        [Serializable]
        public class Graph : Block
        {
            [Json] public string nodes, edges;
        }

        [Serializable]
        public class Link
        {
            [Json] public string id;
            [Json] public Place from, to;
            [Json] public double cost;
            [Json] public bool oneWay;
            [Json] public int[] agents;
        }

        [Serializable]
        public class Door
        {
            [Json] public string id;
            [Json] public int floor;
            [Json] public bool open;
            [Json] public int[] spans;
        }

        [Serializable]
        public class NamedPlace
        {
            [Json] public string id, name;
            [Json] public Place at;
            [Json] public string[] tags;
        }

        [AttributeUsage(AttributeTargets.Field)]
        internal sealed class UnmarkedAttribute : Attribute { }
    }
}
