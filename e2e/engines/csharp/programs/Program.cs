static class Program { static void Main(string[] args) => Cases.Run(args[1], args[0] == "prepared"); }
