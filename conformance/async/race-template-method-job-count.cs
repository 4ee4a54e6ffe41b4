Job job = new ThumbnailJob();
await Task.WhenAll(job.RunAsync(100), job.RunAsync(250));
Console.WriteLine(job);

abstract class Job
{
    protected virtual int LoadCheckpoint() => 0;
    protected virtual void SaveCheckpoint(int position) { }
    protected abstract Task<int> ProcessAsync(int latency);

    public async Task RunAsync(int latency) => SaveCheckpoint(LoadCheckpoint() + await ProcessAsync(latency));
}

sealed class ThumbnailJob : Job
{
    private int _done;

    protected override int LoadCheckpoint() => _done;
    protected override void SaveCheckpoint(int position) => _done = position;

    protected override async Task<int> ProcessAsync(int latency)
    {
        await Task.Delay(latency);
        return 25;
    }

    public override string ToString() => $"{_done} thumbnails";
}
