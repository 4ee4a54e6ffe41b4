var song = new Song();
await Task.WhenAll(song.ToggleAsync(100), song.ToggleAsync(250));
Console.WriteLine($"after two toggles: {song.Mark}");

class Song
{
    public string Mark { get; private set; } = "plain";

    public async Task ToggleAsync(int latency)
    {
        string next;
        if (Mark == "plain") next = "starred";
        else next = "plain";
        await Task.Delay(latency);
        Mark = next;
    }
}
