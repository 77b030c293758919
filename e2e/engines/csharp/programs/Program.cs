// One program holds all the drivers, so that each runtime compiles once.
using System;

static class Program
{
    static void Main(string[] args)
    {
        switch (args[0])
        {
            case "cases": Cases.Run(args[1], prepared: false); break;
            case "prepared-cases": Cases.Run(args[1], prepared: true); break;
            case "allocation": Allocation.Run(args[1]); break;
            case "trials": Trials.Run(); break;
            case "changes": Changes.Run(); break;
            default: throw new NotSupportedException(args[0]);
        }
    }
}
