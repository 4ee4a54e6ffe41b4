var cases = new Cases();
await cases.Field();
await cases.FieldOfField();
await cases.FieldOfCall();
await cases.FieldOfThis();
await cases.FieldOfNull();
await cases.FieldUsed();
await cases.FieldPlain();
await cases.FieldString();
await cases.FieldNullable();
await cases.FieldFilled();
await cases.FieldOfParameter(new());
await cases.Property();
await cases.PropertyOfField();
await cases.PropertyUsed();
await cases.PropertyFilled();
await cases.Indexer();
await cases.IndexerAwaited();
await cases.Element();
await cases.ElementOfMember();
await cases.ElementAwaited();
await cases.Chain();
await cases.ChainPlain();
await cases.StructMember();
await cases.Event();
await cases.AwaitedReceiver();
await cases.BothAwaited();
await cases.Twice();
await cases.Generic(new Node());
await cases.Repointed();
await cases.UnusedCall();
await cases.NullableReceiver();
await cases.StaticReceiver();
await cases.Slice();
await cases.ElementFromEnd();
await cases.Last();
await cases.LastAdded();
await cases.LastOfArray();

class Node { public int F; public int? Maybe; public string Name; public Node Next; public Point At; public int P { get; set; } public string Text { get; set; } public int[] Cells = { 1, 2 }; public int this[int i] { get => F; set => F = value; } public event Action Raised; }
struct Point { public int X; }

class Cases
{
    static async Task<int> N(int n) { await Task.Yield(); return n; }
    static async Task<T> Of<T>(T value) { await Task.Yield(); return value; }
    static void Log(object value) => Console.WriteLine(value);
    Node _node = new() { Next = new() }; int _n;
    Node Get() => _node;
    public async Task Field() { var a = new Node(); a?.F += await N(1); Log(a.F); }
    public async Task FieldOfField() { _node?.F += await N(1); Log(_node.F); }
    public async Task FieldOfCall() { Get()?.F *= await N(3); Log(_node.F); }
    public async Task FieldOfThis() { this?._n += await N(3); Log(_n); }
    public async Task FieldOfNull() { Node a = null; a?.F += await N(1); Log(a?.F); }
    public async Task FieldUsed() { Log(_node?.F += await N(1)); }
    public async Task FieldPlain() { _node?.F = await N(1); Log(_node.F); }
    public async Task FieldString() { _node?.Name += await Of("a"); Log(_node.Name); }
    public async Task FieldNullable() { _node?.Maybe += await N(1); Log(_node.Maybe); }
    public async Task FieldFilled() { _node?.Name ??= await Of("a"); _node?.Maybe ??= await N(1); Log(_node.Maybe); }
    public async Task FieldOfParameter(Node a) { a?.F -= await N(1); }
    public async Task Property() { var a = new Node(); a?.P += await N(1); Log(a.P); }
    public async Task PropertyOfField() { _node?.P += await N(1); Log(_node.P); }
    public async Task PropertyUsed() { Log(_node?.P += await N(1)); }
    public async Task PropertyFilled() { _node?.Text ??= await Of("a"); Log(_node.Text); }
    public async Task Indexer() { _node?[0] += await N(1); Log(_node.F); }
    public async Task IndexerAwaited() { _node?[await N(0)] += 1; Log(_node.F); }
    public async Task Element() { var a = new int[1]; a?[0] += await N(1); Log(a[0]); }
    public async Task ElementOfMember() { _node?.Cells[1] += await N(1); Log(_node.Cells[1]); }
    public async Task ElementAwaited() { var a = new string[1]; a?[await N(0)] += await Of("a"); Log(a[0]); }
    public async Task Chain() { _node?.Next?.F += await N(1); Log(_node.Next.F); }
    public async Task ChainPlain() { _node?.Next.F += await N(1); Log(_node.Next.F); }
    public async Task StructMember() { _node?.At.X += await N(1); Log(_node.At.X); }
    public async Task Event() { _node?.Raised += await Of<Action>(() => { }); }
    public async Task AwaitedReceiver() { (await Of(_node))?.F += 1; Log(_node.F); }
    public async Task BothAwaited() { (await Of(_node))?.F += await N(1); Log(_node.F); }
    public async Task Twice() { _node?.F += await N(1); _node?.P += await N(1) + await N(2); Log(_node.P); }
    public async Task Generic<T>(T a) where T : Node { a?.F += await N(1); a?.P += await N(1); Log(a.F); }
    public async Task UnusedCall() { _node?.Equals(await N(1)); }
    public async Task NullableReceiver() { Log((await Of<int?>(1))?.CompareTo(await N(1))); }
    static readonly Node s_node = new();
    public async Task StaticReceiver() { s_node?.F += await N(1); Log(s_node.F); }
    public async Task Slice() { Log(_node.Name?[(await N(1))..]); }
    public async Task ElementFromEnd() { List<int> a = [1, 2]; a?[^await N(1)] = 5; Log(a[1]); }
    public async Task Last() { List<int> a = [1, 2]; a?[^1] = await N(5); Log(a[1]); }
    public async Task LastAdded() { List<int> a = [1, 2]; a?[^1] += await N(5); Log(a[1]); }
    public async Task LastOfArray() { int[] a = [1, 2]; a?[^1] = await N(5); Log(a[1]); }
    public async Task Repointed() { Node a = new(), b = a; a?.F = await N((a = new()).F + 1); Log(b.F); Log(a.F); }
}
