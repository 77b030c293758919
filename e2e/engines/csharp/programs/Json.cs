// The JSON library of each runtime, used as a game would use it: with no options for the path map.
using System.IO;
#if NET5_0_OR_GREATER
using System.Text.Json;

static class Json
{
    static readonly JsonSerializerOptions Fields = new JsonSerializerOptions { IncludeFields = true };

    public static T Read<T>(string path) => JsonSerializer.Deserialize<T>(File.ReadAllText(path), Fields);
    public static string Write(object value) => JsonSerializer.Serialize(value);
    public static Navpaint.PathMapFile ReadMap(string path) =>
        JsonSerializer.Deserialize<Navpaint.PathMapFile>(File.ReadAllText(path));
}
#else
using Newtonsoft.Json;

static class Json
{
    public static T Read<T>(string path) => JsonConvert.DeserializeObject<T>(File.ReadAllText(path));
    public static string Write(object value) => JsonConvert.SerializeObject(value);
    public static Navpaint.PathMapFile ReadMap(string path) => Read<Navpaint.PathMapFile>(path);
}
#endif
