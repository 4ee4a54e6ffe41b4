using System.Runtime.CompilerServices;

var model = new InboxViewModel();
model.Changed += name => Console.WriteLine($"{name}: {model.Busy} {model.Title}");
await Task.WhenAll(model.OpenAsync("work", 100), model.OpenAsync("home", 250));

abstract class ObservableObject
{
    public event Action<string>? Changed;

    protected bool SetField<T>(ref T storage, T value, [CallerMemberName] string name = "")
    {
        if (EqualityComparer<T>.Default.Equals(storage, value)) return false;
        storage = value;
        Changed?.Invoke(name);
        return true;
    }
}

class InboxViewModel : ObservableObject
{
    private int _busy;
    private string _title = "";
    public int Busy { get => _busy; set => SetField(ref _busy, value); }
    public string Title { get => _title; set => SetField(ref _title, value); }

    public async Task OpenAsync(string folder, int latency)
    {
        Busy++;
        try
        {
            await Task.Delay(latency);
            Title = folder;
        }
        finally
        {
            Busy--;
        }
    }
}
