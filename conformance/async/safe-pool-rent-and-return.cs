var pool = new ConnectionPool();
await Task.WhenAll(pool.QueryAsync(100), pool.QueryAsync(220), Later());
Console.WriteLine(pool);

async Task Later()
{
    await Task.Delay(160);
    await pool.QueryAsync(150);
}

class Connection { public int Queries; }

class ConnectionPool
{
    private readonly Stack<Connection> _idle = new();

    public async Task QueryAsync(int latency)
    {
        var connection = _idle.TryPop(out var idle) ? idle : new Connection();
        int served = connection.Queries;
        await Task.Delay(latency);
        connection.Queries = served + 1;
        _idle.Push(connection);
    }

    public override string ToString() => string.Join(" ", _idle.Select(c => c.Queries));
}
