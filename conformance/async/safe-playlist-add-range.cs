var playlist = new Playlist();
await Task.WhenAll(playlist.AddAlbumAsync("Blue", 100), playlist.AddAlbumAsync("Hejira", 250));
Console.WriteLine(string.Join(", ", playlist.Tracks));

class Playlist
{
    public List<string> Tracks { get; } = ["Intro"];

    public async Task AddAlbumAsync(string album, int latency)
    {
        Tracks.AddRange(await FetchTracksAsync(album, latency));
    }

    private static async Task<List<string>> FetchTracksAsync(string album, int latency)
    {
        await Task.Delay(latency);
        return [$"{album} 1", $"{album} 2"];
    }
}
