var queue = new JobQueue();
await Task.WhenAll(queue.EnqueueAsync("resize", 100), queue.EnqueueAsync("publish", 250));
Console.WriteLine(string.Join(" > ", queue.Names()));

class JobQueue
{
    private sealed class Node(string name)
    {
        public string Name => name;
        public Node? Next;
    }

    private readonly Node _head = new("start");

    public async Task EnqueueAsync(string name, int latency)
    {
        Node last = _head;
        while (last.Next != null) last = last.Next;
        await Task.Delay(latency); // store the payload
        last.Next = new Node(name);
    }

    public IEnumerable<string> Names()
    {
        for (Node? node = _head; node != null; node = node.Next) yield return node.Name;
    }
}
