var (pingsTurn, pongsTurn) = (new SemaphoreSlim(1), new SemaphoreSlim(0));
string rally = "";

await Task.WhenAll(PlayAsync("ping", pingsTurn, pongsTurn), PlayAsync("pong", pongsTurn, pingsTurn));
Console.WriteLine(rally);

async Task PlayAsync(string sound, SemaphoreSlim mine, SemaphoreSlim theirs)
{
    for (int stroke = 0; stroke < 2; stroke++)
    {
        await mine.WaitAsync();
        string soFar = rally;
        await Task.Delay(20);
        rally = $"{soFar}{sound} ";
        theirs.Release();
    }
}
