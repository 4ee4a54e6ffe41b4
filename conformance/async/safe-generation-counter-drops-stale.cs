var pane = new PreviewPane();
await Task.WhenAll(pane.ShowAsync("slow.pdf", 300), pane.ShowAsync("quick.txt", 100));
await pane.ShowAsync("last.md", 20);
Console.WriteLine($"{pane.Content} after {pane.Renders}");

class PreviewPane
{
    private int _generation;
    public string? Content { get; private set; }
    public int Renders { get; private set; }

    public async Task ShowAsync(string file, int latency)
    {
        if (Content == file) return;
        int generation = ++_generation;
        int renders = Renders;
        await Task.Delay(latency);
        if (generation != _generation) return;
        Content = file;
        Renders = renders + 1;
    }
}
