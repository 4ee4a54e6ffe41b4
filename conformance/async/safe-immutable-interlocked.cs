using System.Collections.Immutable;
var playlist = ImmutableList<string>.Empty;
async Task Queue(string song, int ms)
{
    await Task.Delay(ms);
    ImmutableInterlocked.Update(ref playlist, list => list.Add(song));
}
await Task.WhenAll(Queue("intro", 20), Queue("outro", 200));
Console.WriteLine(string.Join(",", playlist));
