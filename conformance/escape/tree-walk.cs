using BenchmarkDotNet.Attributes;

public class Node { public int Value; public Node Left, Right; }

[MemoryDiagnoser]
public class TreeWalkBenchmarks
{
    Node _root = new Node { Value = 2, Left = new Node { Value = 1 }, Right = new Node { Value = 3 } };
    static IEnumerable<int> Walk(Node node) => node == null ? Enumerable.Empty<int>() : Walk(node.Left).Append(node.Value).Concat(Walk(node.Right));
    [Benchmark] public int Recursive() => Walk(_root).Sum();
}
