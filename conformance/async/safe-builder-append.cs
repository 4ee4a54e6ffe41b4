using System.Text;
var log = new StringBuilder();
async Task<string> Line(string text, int ms) { await Task.Delay(ms); return text; }
async Task Write(string text, int ms) => log = log.Append(await Line(text, ms));
await Task.WhenAll(Write("abc", 20), Write("xy", 200));
Console.WriteLine(log);
