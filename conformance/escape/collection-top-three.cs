using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class TopThree
{
    private readonly int[] _scores = [12, 99, 45, 7, 63, 81, 30, 5];

    [Benchmark(Baseline = true)]
    public int Linq() => _scores.OrderDescending().Take(3).Sum();

    [Benchmark]
    public int Heap()
    {
        var heap = new PriorityQueue<int, int>(4);
        foreach (int score in _scores)
        {
            if (heap.Count < 3) heap.Enqueue(score, score);
            else heap.EnqueueDequeue(score, score);
        }
        return heap.Dequeue() + heap.Dequeue() + heap.Dequeue();
    }

    [Benchmark]
    public int Insertion()
    {
        Span<int> top = [0, 0, 0];
        foreach (int score in _scores)
        {
            ref int least = ref Least(ref top[0], ref Least(ref top[1], ref top[2]));
            if (score > least) least = score;
        }
        return top[0] + top[1] + top[2];

        static ref int Least(ref int a, ref int b) => ref a <= b ? ref a : ref b;
    }
}
