await Task.WhenAll(Validator.CheckAsync("name", 100), Validator.CheckAsync("email", 250));
Console.WriteLine(Diagnostics.Instance.Summary);

sealed class Diagnostics
{
    private static readonly Lazy<Diagnostics> s_instance = new(() => new Diagnostics());
    public static Diagnostics Instance => s_instance.Value;
    public string Summary { get; set; } = "errors:";
}

static class Validator
{
    public static async Task CheckAsync(string field, int latency) =>
        Diagnostics.Instance.Summary = string.Join(" ", Diagnostics.Instance.Summary, await DescribeAsync(field, latency));

    private static async Task<string> DescribeAsync(string field, int latency)
    {
        await Task.Delay(latency);
        return $"{field} is required.";
    }
}
