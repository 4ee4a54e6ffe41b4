var editor = new Editor();
await Task.WhenAll(editor.ChangeAsync("a"), Later(50, "ab"), Later(400, "abc"));
Console.WriteLine(editor.Saves);

async Task Later(int delay, string text)
{
    await Task.Delay(delay);
    await editor.ChangeAsync(text);
}

class Editor
{
    private object? _ticket;
    private string _saved = "";
    public int Saves { get; private set; }

    public async Task ChangeAsync(string text)
    {
        if (text == _saved) return;
        var ticket = _ticket = new object();
        await Task.Delay(200);
        if (_ticket != ticket) return;
        _saved = text;
        Saves++;
        Console.WriteLine($"saved {text}");
    }
}
