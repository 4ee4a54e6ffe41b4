using System.Collections.Immutable;
using BenchmarkDotNet.Attributes;

public abstract record Message;
public sealed record Added(int Item) : Message;
public sealed record Renamed(string Name) : Message;
public sealed record State(string Name, ImmutableArray<int> Items);

[MemoryDiagnoser]
public class Reducers
{
    private readonly State _state = new("cart", ImmutableArray.Create(1, 2));

    private static State Reduce(State state, Message message) => message switch
    {
        Added(var item) => state with { Items = state.Items.Add(item) },
        Renamed { Name: var name } when name != state.Name => state with { Name = name },
        _ => state,
    };

    [Benchmark] public int Add() => Reduce(_state, new Added(3)).Items.Length;
    [Benchmark] public string RenameToSame() => Reduce(_state, new Renamed("cart")).Name;
}
