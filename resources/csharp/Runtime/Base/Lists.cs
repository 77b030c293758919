namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;

    /// <summary>Work on lists that allocates only when one has to grow.</summary>
    internal static class Lists
    {
        public static T Last<T>(this List<T> list) => list[list.Count - 1];

        public static void Truncate<T>(this List<T> list, int count) => list.RemoveRange(count, list.Count - count);

        // AddRange and InsertRange copy to a new array first on Mono.
        public static void CopyFrom<T>(this List<T> list, List<T> source)
        {
            list.Clear();
            foreach (T item in source) list.Add(item);
        }

        public static void Splice<T>(this List<T> list, int first, int removed, List<T> inserted)
        {
            if (removed > inserted.Count) list.RemoveRange(first, removed - inserted.Count);
            for (int at = 0; at < inserted.Count; at++)
            {
                if (at < removed) list[first + at] = inserted[at];
                else list.Insert(first + at, inserted[at]);
            }
        }

        public static T[] Filled<T>(int length, T value)
        {
            var array = new T[length];
            for (int at = 0; at < length; at++) array[at] = value;
            return array;
        }
    }

    /// <summary>A list for each key. One that was never added to reads as empty.</summary>
    internal sealed class Buckets<T>
    {
        readonly Dictionary<int, List<T>> lists = new Dictionary<int, List<T>>();
        readonly List<T> empty = new List<T>();

        public IEnumerable<int> Keys => lists.Keys;

        public List<T> this[int key] => lists.Count > 0 && lists.TryGetValue(key, out var list) ? list : empty;

        public void Add(int key, T item)
        {
            if (!lists.TryGetValue(key, out var list)) lists[key] = list = new List<T>();
            list.Add(item);
        }
    }

    /// <summary>A list whose items outlive Clear, to be used again.</summary>
    internal sealed class PooledList<T> where T : class
    {
        readonly List<T> items = new List<T>();
        readonly Func<T> create;

        public PooledList(Func<T> create)
        {
            this.create = create;
        }

        public int Count { get; private set; }
        public T this[int index] => items[index];
        public T Last => items[Count - 1];

        public void Clear() => Count = 0;

        /// <summary>The caller resets the item.</summary>
        public T Add()
        {
            if (Count == items.Count) items.Add(create());
            return items[Count++];
        }
    }

    /// <summary>Sets of numbers, as a forest in which each entry names a lower one in its set, or itself.</summary>
    internal static class UnionFind
    {
        public static int[] Create(int size)
        {
            var sets = new int[size];
            for (int member = 0; member < size; member++) sets[member] = member;
            return sets;
        }

        public static void Join(int[] sets, int a, int b)
        {
            while (sets[a] != a) a = sets[a] = sets[sets[a]];
            while (sets[b] != b) b = sets[b] = sets[sets[b]];
            sets[Math.Max(a, b)] = Math.Min(a, b);
        }

        /// <summary>
        /// Replaces the first entries with the numbers of their sets, and returns how many sets there are.
        /// </summary>
        public static int Number(int[] sets, int size)
        {
            int count = 0;
            for (int member = 0; member < size; member++)
                sets[member] = sets[member] == member ? count++ : sets[sets[member]];
            return count;
        }
    }
}
