var app = new App();
Task importing = app.ImportThemeAsync();
await Task.Delay(50);
app.Settings.FontSize = 18;
await importing;
Console.WriteLine($"{app.Settings.Theme} {app.Settings.FontSize}");

class Settings
{
    public string Theme { get; set; } = "light";
    public int FontSize { get; set; } = 12;
}

class App
{
    public Settings Settings { get; private set; } = new();

    public async Task ImportThemeAsync()
    {
        Settings = new Settings { FontSize = Settings.FontSize, Theme = await DownloadThemeAsync() };
    }

    private static async Task<string> DownloadThemeAsync()
    {
        await Task.Delay(200);
        return "solarized";
    }
}
