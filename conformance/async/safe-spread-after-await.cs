string[] tags = ["base"];
async Task<string> Classify(string text, int ms) { await Task.Delay(ms); return text[..3]; }
async Task Tag(string text, int ms) => tags = [await Classify(text, ms), .. tags];
await Task.WhenAll(Tag("urgent", 20), Tag("billing", 200));
Console.WriteLine(string.Join(' ', tags));
