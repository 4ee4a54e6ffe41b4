var feed = new Feed();
await Task.WhenAll(
    feed.SubscribeAsync(news => Console.WriteLine($"ann got {news}"), 100),
    feed.SubscribeAsync(news => Console.WriteLine($"bob got {news}"), 250));
feed.Publish("rain");

class Feed
{
    private Action<string>? _subscribers;

    public async Task SubscribeAsync(Action<string> handler, int latency) => _subscribers += await AuthoriseAsync(handler, latency);

    public void Publish(string news) => _subscribers?.Invoke(news);

    private static async Task<Action<string>> AuthoriseAsync(Action<string> handler, int latency)
    {
        await Task.Delay(latency);
        return handler;
    }
}
