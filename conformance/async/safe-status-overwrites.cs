string status = "idle";
async Task Upload(string name, int ms)
{
    status = "uploading " + name;
    await Task.Delay(ms);
    status = "finished " + name;
}
await Task.WhenAll(Upload("a", 20), Upload("b", 200));
Console.WriteLine(status);
