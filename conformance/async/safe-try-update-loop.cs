using System.Collections.Concurrent;
var views = new ConcurrentDictionary<string, int>();
async Task View(string page)
{
    int seen;
    do { seen = views.GetOrAdd(page, 0); await Task.Delay(10); }
    while (!views.TryUpdate(page, seen + 1, seen));
}
await Task.WhenAll(View("home"), View("home"), View("home"));
Console.WriteLine(views["home"]);
