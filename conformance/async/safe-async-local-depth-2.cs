var depth = new AsyncLocal<int>();
async Task<int> Enter(int by)
{
    int before = depth.Value;
    await Task.Delay(10);
    depth.Value = before + by;
    return depth.Value;
}
Console.WriteLine(string.Join(",", await Task.WhenAll(Enter(1), Enter(2))) + " " + depth.Value);
