bool muted = false;
async Task Toggle() { bool next = !muted; await Task.Delay(30); muted = next; }
await Task.WhenAll(Toggle(), Toggle());
Console.WriteLine(muted ? "muted" : "audible");
