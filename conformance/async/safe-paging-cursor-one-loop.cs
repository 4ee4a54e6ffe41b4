var feed = new FeedReader();
await feed.ReadToEndAsync();
Console.WriteLine(string.Join(",", feed.Items));

class FeedReader
{
    private int? _cursor = 0;
    public List<int> Items { get; } = [];

    public async Task ReadToEndAsync()
    {
        while (_cursor is int cursor)
        {
            var (items, next) = await GetPageAsync(cursor);
            Items.AddRange(items);
            _cursor = next;
        }
    }

    private static async Task<(int[] Items, int? Next)> GetPageAsync(int cursor)
    {
        await Task.Delay(20);
        return ([cursor, cursor + 1], cursor < 4 ? cursor + 2 : null);
    }
}
