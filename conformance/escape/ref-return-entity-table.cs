using BenchmarkDotNet.Attributes;

public struct Body { public float X, Y, Speed; public int Id; }

public sealed class World
{
    private static Body s_missing;
    private readonly Body[] _bodies = Enumerable.Range(0, 8).Select(i => new Body { Id = i, Speed = i * 2 }).ToArray();

    public Body[] Bodies => _bodies;

    public ref Body Find(Predicate<Body> match)
    {
        foreach (ref Body body in _bodies.AsSpan())
            if (match(body)) return ref body;
        return ref s_missing;
    }

    public ref readonly Body Fastest()
    {
        ref Body best = ref _bodies[0];
        for (int i = 1; i < _bodies.Length; i++)
            best = ref _bodies[i].Speed > best.Speed ? ref _bodies[i] : ref best;
        return ref best;
    }
}

[MemoryDiagnoser]
public class RefReturns
{
    private readonly World _world = new();
    private int _id = 5;

    [Benchmark]
    public float FindAndMove()
    {
        int id = _id;
        ref Body body = ref _world.Find(b => b.Id == id);
        body.X = body.Speed;
        return body.X;
    }

    [Benchmark] public int FastestByRef() => _world.Fastest().Id;
    [Benchmark] public int FastestByLinq() => _world.Bodies.OrderByDescending(b => b.Speed).First().Id;
}
