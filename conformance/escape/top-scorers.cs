using BenchmarkDotNet.Attributes;

public record Player(string Name, int Score);

[MemoryDiagnoser]
public class TopScorersBenchmarks
{
    List<Player> _players = [new("a", 3), new("b", 9), new("c", 5), new("d", 7)];
    [Benchmark] public int Sorted() => _players.OrderByDescending(p => p.Score).First().Score;
    [Benchmark] public int Scanned() => _players.MaxBy(p => p.Score)!.Score;
}
