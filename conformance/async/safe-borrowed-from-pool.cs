var pool = new Stack<Connection>([new(), new()]);
async Task Query(int ms)
{
    var connection = pool.Pop();
    try { int uses = connection.Uses; await Task.Delay(ms); connection.Uses = uses + 1; }
    finally { pool.Push(connection); }
}
await Task.WhenAll(Query(20), Query(150));
await Query(5);
Console.WriteLine(pool.Sum(c => c.Uses));
class Connection { public int Uses; }
