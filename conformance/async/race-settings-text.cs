string file = "theme=light;font=10";
async Task Set(string key, string value, int ms)
{
    var pairs = file.Split(';').Select(p => p.Split('=')).ToDictionary(p => p[0], p => p[1]);
    pairs[key] = value;
    await Task.Delay(ms);
    file = string.Join(";", pairs.Select(p => $"{p.Key}={p.Value}"));
}
await Task.WhenAll(Set("theme", "dark", 20), Set("font", "12", 200));
Console.WriteLine(file);
