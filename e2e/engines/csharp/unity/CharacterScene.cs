// Plays a script named Character for ten seconds.
using System;
using System.IO;
using UnityEngine;

static class CharacterScene
{
    static void Main()
    {
        var character = new Character { level = new TextAsset { text = File.ReadAllText("level.pathmap.json") } };
        character.transform.position = new Vector3(5, 20, -5);
        character.SendMessage("Awake");
        character.WalkTo(new Vector3(75, 20, -5));
        float furthest = 0;
        for (int frame = 0; frame < 600; frame++)
        {
            character.SendMessage("Update");
            furthest = Math.Min(furthest, character.transform.position.z);
        }
        Vector3 at = character.transform.position;
        Console.WriteLine($"at ({at.x}, {at.y}, {at.z}) by way of {Math.Round(furthest)}");
    }
}
