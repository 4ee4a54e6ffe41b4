var user = new User();
await Task.WhenAll(Grants.ApplyAsync(user, "editors", 100), Grants.ApplyAsync(user, "admins", 250));
Console.WriteLine(user.Rights);

[Flags]
enum Rights { None = 0, Read = 1, Write = 2, Delete = 4 }

class User { public Rights Rights { get; set; } = Rights.Read; }

static class Grants
{
    public static async Task ApplyAsync(User user, string group, int latency) =>
        user.Rights |= await LookUpAsync(group, latency);

    static async ValueTask<Rights> LookUpAsync(string group, int latency)
    {
        await Task.Delay(latency);
        return group switch { "editors" => Rights.Write, "admins" => Rights.Delete, _ => Rights.None };
    }
}
