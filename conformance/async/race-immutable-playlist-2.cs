using System.Collections.Immutable;
var playlist = ImmutableList<string>.Empty;
async Task<string> Resolve(string song, int ms) { await Task.Delay(ms); return song.ToUpper(); }
async Task Queue(string song, int ms) => playlist = playlist.Add(await Resolve(song, ms));
await Task.WhenAll(Queue("intro", 20), Queue("outro", 200));
Console.WriteLine(string.Join(",", playlist));
