var document = new Document();
document.Type("Hello");
Task saving = document.SaveAsync();
await Task.Delay(50);
document.Type(", world");
await saving;
await document.SaveAsync();
Console.WriteLine($"on disk: {document.OnDisk}");

class Document
{
    private string _text = "";
    private bool _isDirty;
    public string OnDisk { get; private set; } = "";

    public void Type(string text)
    {
        _text += text;
        _isDirty = true;
    }

    public async Task SaveAsync()
    {
        while (_isDirty)
        {
            _isDirty = false;
            string text = _text;
            await Task.Delay(200);
            OnDisk = text;
        }
    }
}
