var cases = new Cases();
await cases.LiteralFrom();
await cases.LiteralTo();
await cases.LiteralBoth();
await cases.LiteralFromToConstant();
await cases.LiteralFromConstantTo();
await cases.LiteralFromEnd();
await cases.LiteralToEnd();
await cases.LiteralFromToEnd();
await cases.LiteralRange();
await cases.LiteralIndexFrom();
await cases.LiteralElement();
await cases.LiteralElementFromEnd();
await cases.LiteralElementIndex();
await cases.Constant();
await cases.LocalFrom();
await cases.LocalTo();
await cases.LocalBoth();
await cases.LocalFromEnd();
await cases.LocalToEnd();
await cases.LocalFromToEnd();
await cases.LocalFromEndTo();
await cases.LocalVariableTo(1);
await cases.LocalRange();
await cases.LocalIndexFrom();
await cases.LocalIndexTo();
await cases.LocalElementFromEnd();
await cases.LocalElementIndex();
await cases.FieldFrom();
await cases.Awaited();
await cases.AwaitedBoth();
await cases.ThisFrom();
await cases.ThisElementFromEnd();
await cases.ArrayFrom();
await cases.ArrayElementFromEnd();
await cases.ListFrom();
await cases.ListElementFromEnd();
await cases.MemoryFrom();
await cases.MemoryBoth();
await cases.MemoryFromEnd();
await cases.MemoryRange();
await cases.ListFromEnd();
await cases.ListBothFromEnd();
await cases.ListIndexes();
await cases.ListAssignFromEnd();
await cases.ListAddFromEnd();
await cases.Growing();

class Cases
{
    static async Task<int> N(int n) { await Task.Yield(); return n; }
    static async Task<T> Of<T>(T value) { await Task.Yield(); return value; }
    static void Log(object value) => Console.WriteLine(value);
    const string Text = "abcd"; string _text = "abcd";
    public int Length => 4; public int this[int i] => i; public int Slice(int start, int count) => start * 10 + count;
    public async Task LiteralFrom() { Log("abc"[(await N(1))..]); }
    public async Task LiteralTo() { Log("abc"[..await N(1)]); }
    public async Task LiteralBoth() { Log("abc"[(await N(1))..await N(2)]); }
    public async Task LiteralFromToConstant() { Log("abc"[(await N(1))..2]); }
    public async Task LiteralFromConstantTo() { Log("abc"[1..await N(2)]); }
    public async Task LiteralFromEnd() { Log("abc"[^await N(1)..]); }
    public async Task LiteralToEnd() { Log("abc"[..^await N(1)]); }
    public async Task LiteralFromToEnd() { Log("abc"[(await N(1))..^1]); }
    public async Task LiteralRange() { Log("abc"[await Of(1..2)]); }
    public async Task LiteralIndexFrom() { Log("abc"[(await Of(^1))..]); }
    public async Task LiteralElement() { Log("abc"[await N(1)]); }
    public async Task LiteralElementFromEnd() { Log("abc"[^await N(1)]); }
    public async Task LiteralElementIndex() { Log("abc"[await Of(^1)]); }
    public async Task Constant() { Log(Text[(await N(1))..]); }
    public async Task LocalFrom() { var s = "abc"; Log(s[(await N(1))..]); }
    public async Task LocalTo() { var s = "abc"; Log(s[..await N(1)]); }
    public async Task LocalBoth() { var s = "abc"; Log(s[(await N(1))..await N(2)]); }
    public async Task LocalFromEnd() { var s = "abc"; Log(s[^await N(1)..]); }
    public async Task LocalToEnd() { var s = "abc"; Log(s[..^await N(1)]); }
    public async Task LocalFromToEnd() { var s = "abc"; Log(s[(await N(1))..^1]); }
    public async Task LocalFromEndTo() { var s = "abc"; Log(s[^2..await N(2)]); }
    public async Task LocalVariableTo(int i) { var s = "abc"; Log(s[i..await N(2)]); }
    public async Task LocalRange() { var s = "abc"; Log(s[await Of(1..2)]); }
    public async Task LocalIndexFrom() { var s = "abc"; Log(s[(await Of(^1))..]); }
    public async Task LocalIndexTo() { var s = "abc"; Log(s[1..await Of(^1)]); }
    public async Task LocalElementFromEnd() { var s = "abc"; Log(s[^await N(1)]); }
    public async Task LocalElementIndex() { var s = "abc"; Log(s[await Of(^1)]); }
    public async Task FieldFrom() { Log(_text[(await N(1))..]); }
    public async Task Awaited() { Log((await Of("abc"))[1..]); }
    public async Task AwaitedBoth() { Log((await Of("abc"))[(await N(1))..]); }
    public async Task ThisFrom() { Log(this[(await N(1))..]); }
    public async Task ThisElementFromEnd() { Log(this[^await N(1)]); }
    public async Task ArrayFrom() { int[] a = [1, 2]; Log(a[(await N(1))..].Length); }
    public async Task ArrayElementFromEnd() { int[] a = [1, 2]; Log(a[^await N(1)]); }
    public async Task ListFrom() { List<int> a = [1, 2]; Log(a[(await N(1))..].Count); }
    public async Task ListElementFromEnd() { List<int> a = [1, 2]; Log(a[^await N(1)]); }
    public async Task MemoryFrom() { Memory<int> m = new int[3]; Log(m[(await N(1))..].Length); }
    public async Task MemoryFromEnd() { Memory<int> m = new int[3]; Log(m[^await N(1)..].Length); }
    public async Task MemoryRange() { Memory<int> m = new int[3]; Log(m[await Of(1..)].Length); }
    public async Task ListFromEnd() { List<int> a = [1, 2]; Log(a[^await N(1)..].Count); }
    public async Task ListBothFromEnd() { List<int> a = [1, 2]; Log(a[^await N(2)..^await N(1)].Count); }
    public async Task ListIndexes() { List<int> a = [1, 2]; Log(a[(await Of(^2))..await Of(^1)].Count); }
    public async Task ListAssignFromEnd() { List<int> a = [1, 2]; a[^await N(1)] = await N(3); Log(a[1]); }
    public async Task ListAddFromEnd() { List<int> a = [1, 2]; a[^1] += await N(3); a[^await N(1)] += 1; Log(a[1]); }
    static int Grow(List<int> a) { a.Add(a.Count); return 1; }
    public async Task Growing() { List<int> a = [0, 1]; Log(a[^Grow(a)]); Log(a[..^Grow(a)].Count); Log(a[^Grow(a)..][0]); Log(a[^3..^await N(Grow(a))][0]); }
    public async Task MemoryBoth() { Memory<int> m = new int[3]; Log(m[(await N(1))..await N(2)].Length); }
}
