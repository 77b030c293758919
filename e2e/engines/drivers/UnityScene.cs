// Stand-ins for what the manual's character takes from Unity, and a scene that plays it for ten seconds.
using System;
using System.IO;
using System.Reflection;
using UnityEngine;

namespace UnityEngine
{
    public class Transform { public Vector3 position; }
    public class MonoBehaviour { public Transform transform = new Transform(); }
    public class TextAsset { public string text; }
    public static class Time { public static float deltaTime = 1f / 60; }

    public static class JsonUtility
    {
        public static T FromJson<T>(string text) => Newtonsoft.Json.JsonConvert.DeserializeObject<T>(text);
    }

    public partial struct Vector3
    {
        public static bool operator ==(Vector3 a, Vector3 b) => a.Equals(b);
        public static bool operator !=(Vector3 a, Vector3 b) => !a.Equals(b);

        public static Vector3 MoveTowards(Vector3 from, Vector3 to, float stride)
        {
            float x = to.x - from.x, y = to.y - from.y, z = to.z - from.z;
            float share = stride / (float)Math.Sqrt(x * x + y * y + z * z);
            return share >= 1 ? to : new Vector3(from.x + x * share, from.y + y * share, from.z + z * share);
        }
    }
}

static class Scene
{
    static void Send(Character character, string message) =>
        typeof(Character).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(character, null);

    static void Main()
    {
        var character = new Character { level = new TextAsset { text = File.ReadAllText("level.pathmap.json") } };
        character.transform.position = new Vector3(5, 20, -5);
        Send(character, "Awake");
        character.WalkTo(new Vector3(75, 20, -5));
        float furthest = 0;
        for (int frame = 0; frame < 600; frame++)
        {
            Send(character, "Update");
            furthest = Math.Min(furthest, character.transform.position.z);
        }
        var at = character.transform.position;
        Console.WriteLine($"at ({at.x}, {at.y}, {at.z}) by way of {Math.Round(furthest)}");
    }
}
