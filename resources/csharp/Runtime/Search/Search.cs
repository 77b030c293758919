namespace Navpaint.Core
{
    using System;
    using System.Runtime.CompilerServices;
    using static Navpaint.Core.Numbers;

    internal enum SearchStatus { Running, Found, Exhausted }

    /// <summary>What a search runs over.</summary>
    internal abstract class Space
    {
        /// <summary>Offers the search each step from a node.</summary>
        public abstract void Expand(Search search, int node);

        /// <summary>A consistent heuristic.</summary>
        public abstract double Estimate(int node);
    }

    /// <summary>A*. Its arrays are never cleared: a node counts only if it has this search's mark.</summary>
    internal sealed class Search
    {
        // Of two nodes with one total, this prefers the one nearer the goal, even when rounding has parted the totals.
        const double TieBreak = 1 + 1e-11;

        struct Record
        {
            public double Cost;
            public int Mark, Parent;
        }

        /// <summary>No node whose cost with its estimate is above this is expanded.</summary>
        public double CostLimit;
        public int Expanded;

        readonly NodeQueue queue = new NodeQueue();
        Record[] records = { };
        // Of an open node. A closed one has the next number.
        int mark;
        int goal, expanding;
        double costHere;

        /// <summary>A goal of None floods all that can be reached.</summary>
        public void Begin(int size, int start, int goalNode)
        {
            if (mark > 1 << 30)
            {
                Array.Clear(records, 0, records.Length);
                mark = 0;
            }
            Reserve(size);
            mark += 2;
            goal = goalNode;
            CostLimit = Infinity;
            Expanded = 0;
            records[start] = new Record { Mark = mark, Parent = None };
            queue.Clear();
            queue.Push(start, 0);
        }

        /// <summary>Makes room for the nodes below `size`, and for a few more gap nodes or portals.</summary>
        public void Reserve(int size)
        {
            if (records.Length < size) Array.Resize(ref records, size + size / 8 + 64);
        }

        /// <summary>Expands nodes until the budget, which it counts down, is spent.</summary>
        public SearchStatus Run(Space space, ref long budget)
        {
            while (queue.Count > 0 && queue.LeastKey <= CostLimit)
            {
                if (budget <= 0) return SearchStatus.Running;
                int node = queue.Pop();
                if (records[node].Mark != mark) continue;
                records[node].Mark = mark + 1;
                Expanded++;
                budget--;
                if (node == goal) return SearchStatus.Found;
                expanding = node;
                costHere = records[node].Cost;
                space.Expand(this, node);
            }
            return SearchStatus.Exhausted;
        }

        /// <summary>A step from the node that is being expanded.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Offer(Space space, int node, double stepCost)
        {
            ref Record record = ref records[node];
            double cost = costHere + stepCost;
            if (record.Mark > mark || (record.Mark == mark && cost >= record.Cost)) return;
            record.Cost = cost;
            record.Mark = mark;
            record.Parent = expanding;
            queue.Push(node, cost + space.Estimate(node) * TieBreak);
        }

        public bool IsClosed(int node) => node < records.Length && records[node].Mark > mark;

        /// <summary>The least cost from the start to a closed node; infinite for any other.</summary>
        public double CostTo(int node) => IsClosed(node) ? records[node].Cost : Infinity;

        /// <summary>None for the start.</summary>
        public int ParentOf(int node) => records[node].Parent;
    }

    /// <summary>
    /// A binary heap. Which of two equal keys leaves first decides between routes, so it is the editor's, step for
    /// step.
    /// </summary>
    internal sealed class NodeQueue
    {
        struct Entry
        {
            public double Key;
            public int Node;
        }

        Entry[] entries = new Entry[256];

        public int Count { get; private set; }
        public double LeastKey => entries[0].Key;

        public void Clear() => Count = 0;

        public void Push(int node, double key)
        {
            if (Count == entries.Length) Array.Resize(ref entries, 2 * Count);
            Entry[] heap = entries;
            int hole = Count++;
            for (int parent = (hole - 1) >> 1; hole > 0 && heap[parent].Key > key; parent = (hole - 1) >> 1)
            {
                heap[hole] = heap[parent];
                hole = parent;
            }
            heap[hole] = new Entry { Key = key, Node = node };
        }

        public int Pop()
        {
            Entry[] heap = entries;
            int first = heap[0].Node, size = --Count, hole = 0;
            double key = heap[size].Key;
            for (int child = 1; child < size; child = 2 * hole + 1)
            {
                child += heap[child + 1].Key < heap[child].Key ? 1 : 0;
                if (heap[child].Key >= key) break;
                heap[hole] = heap[child];
                hole = child;
            }
            heap[hole] = heap[size];
            return first;
        }
    }
}
