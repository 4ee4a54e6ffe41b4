using BenchmarkDotNet.Attributes;

public record User(string Email, int Id);

[MemoryDiagnoser]
public class DistinctEmailsBenchmarks
{
    User[] _users = [new("a@x", 1), new("A@x", 2), new("b@x", 3)];
    [Benchmark] public int Distinct() => _users.DistinctBy(u => u.Email, StringComparer.OrdinalIgnoreCase).Count();
}
