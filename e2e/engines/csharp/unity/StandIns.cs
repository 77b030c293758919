// Stand-ins for all that the package and the manual take from Unity, so that its branch is compiled and run.
using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }

        // Unity's vectors convert to each other, which can make a call ambiguous.
        public static implicit operator Vector3(Vector2 flat) => new Vector3(flat.x, flat.y, 0);
        public static implicit operator Vector2(Vector3 solid) => new Vector2(solid.x, solid.y);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static bool operator ==(Vector3 a, Vector3 b) => a.x == b.x && a.y == b.y && a.z == b.z;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) => other is Vector3 && this == (Vector3)other;
        public override int GetHashCode() => x.GetHashCode();

        public static Vector3 Lerp(Vector3 a, Vector3 b, float share) =>
            new Vector3(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share);

        public static Vector3 MoveTowards(Vector3 from, Vector3 to, float stride)
        {
            float x = to.x - from.x, y = to.y - from.y, z = to.z - from.z;
            float share = stride / (float)Math.Sqrt(x * x + y * y + z * z);
            return share >= 1 ? to : Lerp(from, to, share);
        }
    }

    public class Transform { public Vector3 position; }
    public class TextAsset { public string text; }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class AddComponentMenu : Attribute { public AddComponentMenu(string path) { } }
    public static class Time { public static float deltaTime = 1f / 60; }
    public enum Color { red, green, yellow, cyan }

    // Names that the loader's own must keep clear of.
    public class Grid { }
    public struct Ray { }
    public struct Rect { }
    public struct RaycastHit { }
    public enum Space { World, Self }

    public class MonoBehaviour
    {
        public Transform transform = new Transform();

        public void SendMessage(string name) =>
            GetType().GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(this, null);
    }

    public static class Gizmos
    {
        public static Color color;
        public static readonly List<string> Drawn = new List<string>();

        public static void DrawLine(Vector3 a, Vector3 b) =>
            Drawn.Add($"{color} {a.x:0},{a.y:0},{a.z:0} {b.x:0},{b.y:0},{b.z:0}");
        public static void DrawWireSphere(Vector3 at, float radius) =>
            Drawn.Add($"{color} {at.x:0},{at.y:0},{at.z:0} r{radius}");
    }

    public static class JsonUtility
    {
        public static T FromJson<T>(string text) =>
            (T)WithoutNulls(Newtonsoft.Json.JsonConvert.DeserializeObject<T>(text), typeof(T));

        // Unity fills only the fields of serializable classes, and leaves none of them null.
        static object WithoutNulls(object value, Type type)
        {
            if (type.IsValueType || type == typeof(string)) return value ?? "";
            if (type.IsArray)
            {
                var items = (Array)value ?? Array.CreateInstance(type.GetElementType(), 0);
                foreach (object item in items) WithoutNulls(item, type.GetElementType());
                return items;
            }
            if (!type.IsSerializable || type.GetProperties().Length > 0) throw new NotSupportedException(type.Name);
            object filled = value ?? Activator.CreateInstance(type);
            foreach (FieldInfo field in type.GetFields())
                field.SetValue(filled, WithoutNulls(field.GetValue(filled), field.FieldType));
            return filled;
        }
    }
}
