string[] podium = ["ann", "bob", "cy"];
async Task Swap(int i, int j, int ms)
{
    var (a, b) = (podium[i], podium[j]);
    await Task.Delay(ms);
    (podium[i], podium[j]) = (b, a);
}
await Task.WhenAll(Swap(0, 1, 20), Swap(1, 2, 200));
Console.WriteLine(string.Join(",", podium));
