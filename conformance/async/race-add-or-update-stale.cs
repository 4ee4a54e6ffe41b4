using System.Collections.Concurrent;
var views = new ConcurrentDictionary<string, int>();
async Task View(string page)
{
    var next = views.GetValueOrDefault(page) + 1;
    await Task.Delay(30);
    views.AddOrUpdate(page, next, (_, _) => next);
}
await Task.WhenAll(View("home"), View("home"));
Console.WriteLine(views["home"]);
