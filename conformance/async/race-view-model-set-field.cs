using System.Runtime.CompilerServices;

var model = new InboxViewModel();
model.Changed += name => Console.WriteLine($"{name} = {model.Unread}");
await Task.WhenAll(model.SyncAsync(3, 100), model.SyncAsync(4, 250));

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
    private int _unread;
    public int Unread { get => _unread; set => SetField(ref _unread, value); }

    public async Task SyncAsync(int arriving, int latency) => Unread += await FetchAsync(arriving, latency);

    private static async Task<int> FetchAsync(int count, int latency)
    {
        await Task.Delay(latency);
        return count;
    }
}
