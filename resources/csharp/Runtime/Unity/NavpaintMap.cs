namespace Navpaint
{
    using System;
    using System.Linq;
    using UnityEngine;

    /// <summary>
    /// Holds a scene's path map for its agents. While it is selected, it draws walls, links and places.
    /// </summary>
    [AddComponentMenu("Navpaint/Navpaint Map")]
    public sealed class NavpaintMap : MonoBehaviour
    {
        [Tooltip("A *.pathmap.json from navpaint bake.")]
        public TextAsset level;
        [Tooltip("Spend time at the start, so that routes come sooner.")]
        public bool prepare = true;
        [Tooltip("The agent whose walls and links are drawn. The first if empty.")]
        public string drawnAgent = "";

        PathMap map;
        TextAsset loaded;

        /// <summary>It is loaded on first use, and again when the level is another.</summary>
        public PathMap Map
        {
            get
            {
                if (level == null) throw new InvalidOperationException("The Navpaint Map has no level.");
                if (map == null || loaded != level) map = new PathMap(JsonUtility.FromJson<PathMapFile>(level.text));
                loaded = level;
                return map;
            }
        }

        // The inspector has no null, only an empty text.
        internal static string IdOrFirst(string id) => string.IsNullOrEmpty(id) ? null : id;

        void Awake()
        {
            if (prepare && level != null) Map.Prepare();
        }

        void OnDrawGizmosSelected()
        {
            if (level == null) return;
            // An id that is still being typed is no error.
            string agent = Map.Agents.Contains(drawnAgent) ? drawnAgent : null;
            Gizmos.color = Color.red;
            Map.DrawWalls(Gizmos.DrawLine, agent);
            Gizmos.color = Color.cyan;
            Map.DrawLinks(Gizmos.DrawLine, agent);
            Gizmos.color = Color.yellow;
            foreach (MapPlace place in Map.Places) Gizmos.DrawWireSphere(place.At.Position, Map.CellSize / 2);
        }
    }
}
